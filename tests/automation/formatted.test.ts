import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runRules } from '#server/features/automation/run-rules.ts';
import { fillEmail } from '#server/features/email-templates/fill-email.ts';
import { addClient, app, smtp, useMarketing } from '#tests/marketing/set-up.ts';
import { refusal } from '#tests/support/browser.ts';

useMarketing();

const TEMPLATE = { category: 'birthday_greeting', name: 'Ours', subject: 'Hi', isHtml: true } as const;
const filled = (body: string, values = {}) => fillEmail({ subject: 'Hi', body, isHtml: true }, values);
const mailTo = (address: string) => smtp.inbox.find(({ recipients }) => recipients[0] === address)!;

test('a formatted greeting goes in both forms, as its template stands at the moment of sending', async () => {
  await app.travelTo('2027-03-02T07:00:00+08:00');
  const { api } = await app.as('manager');
  await addClient(api, 'Ana <b> & Co', { email: 'ana@example.com', birthday: '--03-02' });
  const { id, version } = await api.emailTemplates.create.mutate({
    ...TEMPLATE,
    body: 'Old',
    isActive: true,
  });
  await runRules(app.ctx);
  const body =
    '<p onclick="x()">Dear <strong>{{client.name}}</strong>,<script>x()</script></p><p><a href="https://example.com/gift">A gift</a></p>';
  const saved = await api.emailTemplates.update.mutate({ ...TEMPLATE, id, version, body, isActive: true });
  expect(saved.body).not.toContain('x()');

  await app.travelTo('2027-03-02T08:00:00+08:00');
  await app.work();
  const { html, text } = mailTo('ana@example.com');
  expect(html).toContain('<p>Dear <strong>Ana &lt;b&gt; &amp; Co</strong>,</p>');
  expect(html).toMatch(/<a href="[^"]*\/unsubscribe\/[\w-]+">unsubscribe/);
  expect(text).toContain('Dear Ana <b> & Co,\n\nA gift (https://example.com/gift)');
});

test('a campaign keeps its formatting, in the test and in each copy', async () => {
  const { api, user } = await app.as('manager');
  await addClient(api, 'Ben');
  const wording = {
    subject: 'Sale',
    body: '<ul><li><p>For <em>{{client.first}}</em></p></li></ul>',
    isHtml: true,
  };
  await api.campaigns.sendTest.mutate(wording);
  const { id, version, isHtml } = await api.campaigns.create.mutate({
    ...wording,
    name: 'Sale',
    list: 'all',
  });
  expect(isHtml).toBe(true);
  await api.campaigns.send.mutate({ id, version });
  await app.work();
  for (const address of [user.email, 'ben@example.com']) {
    expect(mailTo(address).html).toContain('For <em>Ben</em>');
    expect(mailTo(address).text).toContain('- For Ben');
  }
});

test('formatting with no words, an unknown field or a field in an address is refused', async () => {
  const { api } = await app.as('manager');
  const problem = async (body: string) =>
    (await refusal(api.emailTemplates.create.mutate({ ...TEMPLATE, body }))).fields.body;
  expect(await problem('<p></p>')).toBe('Required');
  expect(await problem('<p>{{client.<em>age</em>}}</p>')).toMatch(/^\{\{client.age\}\} is not a merge field/);
  expect(await problem('<a href="https://example.com/{{client.name}}">Go</a>')).toMatch(/link’s address/);
});

test('a line whose field is empty is left out, and a half-bold field still fills', () => {
  const values = { 'client.name': 'Ana', 'agency.phone': null, 'invoice.instructions': 'BDO\nGCash' };
  const body =
    '<p>{{client.<strong>name}}!</strong><br>Call {{agency.phone}}<br>{{invoice.instructions}}</p><ul><li><p>{{agency.phone}}</p></li></ul>';
  expect(filled(body, values)).toEqual({
    subject: 'Hi',
    html: '<p>Ana<strong>!</strong><br />BDO<br />GCash</p>',
    body: 'Ana!\nBDO\nGCash',
    empty: ['agency.phone'],
  });
});

test('whatever a value holds, it stays text', () => {
  const piece = fc.constantFrom(
    '<b>',
    '</p>',
    '<a href="x">',
    '&amp;',
    '"',
    '$&',
    '{{agency.name}}',
    'ñ',
    '<',
  );
  const name = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(name, (value) => {
      const { html, body } = filled('<p>{{client.name}}</p>', { 'client.name': value, 'agency.name': 'X' });
      expect(html).toMatch(/^<p>[^<>]*<\/p>$/);
      expect(body).toBe(value);
    }),
    { seed: 12 },
  );
});
