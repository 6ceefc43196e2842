import { afterAll, beforeEach, expect, test } from 'vitest';
import { emailBodyPath } from '#shared/features/mailbox.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeInvoice, makeQuote } from '#tests/support/sales.ts';
import { NOTE, receive, subjectsIn } from './steps.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

test('a quote is sent by the composer alone, and its link is made at sending and stored nowhere', async () => {
  const { api } = await app.as('staff');
  const client = await api.clients.create.mutate({ name: 'Ana Cruz', email: NOTE.to });
  const { id } = await makeQuote(api, { clientId: client.id });
  const document = { kind: 'quote', id } as const;
  expect((await api.emails.begin.query({ document })).values.html).toContain('is attached');
  await (await app.as('admin')).api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  const { values } = await api.emails.begin.query({ document });
  expect(values).toMatchObject({ to: NOTE.to, html: expect.stringContaining('{{link}}') });
  await api.emails.saveDraft.mutate(values);
  expect((await refusal(api.emails.submit.mutate({ ...values, html: NOTE.html }))).fields.html).toContain(
    '{{link}}',
  );
  expect(await api.quotes.get.query({ id })).toMatchObject({ status: 'draft' });

  const html = `${values.html}<p><a href="https://example.com/?{{link}}">More</a></p>`;
  await api.emails.submit.mutate({ ...values, html, attachments: [{ kind: 'quote', id }] });
  expect(await api.quotes.get.query({ id })).toMatchObject({ status: 'pending' });
  expect(await app.db.clientLink.count()).toBe(0);
  await app.work();

  const [mail] = smtp.inbox;
  const [url = '', token = ''] = /http\S+\/quote-view\/([\w-]+)/.exec(mail?.text ?? '') ?? [];
  expect(mail?.html).toContain(`<a href="${url}">`);
  expect(mail?.html).not.toContain('example.com/?http');
  expect(mail?.attachments).toMatchObject([{ mimeType: 'application/pdf' }]);
  await receive(app, 'a', { text: `Yes!\n> ${url}`, html: mail?.html, references: [mail?.messageId ?? ''] });
  expect(JSON.stringify(await app.db.email.findMany())).not.toContain(token);
});

test('a contract is frozen and chased through the composer, and a quote goes as a PDF while links are off', async () => {
  const { api } = await app.as('staff');
  const quote = await makeQuote(api);
  const { id } = await api.contracts.create.mutate({
    clientId: quote.clientId,
    title: 'Terms',
    body: 'We agree.',
  });
  for (const document of [
    { kind: 'contract', id },
    { kind: 'contract_reminder', id },
    { kind: 'quote', id: quote.id },
  ] as const) {
    await api.emails.submit.mutate({ ...(await api.emails.begin.query({ document })).values, to: NOTE.to });
    await app.work();
  }
  expect(await api.contracts.get.query({ id })).toMatchObject({ status: 'sent' });
  expect(await api.quotes.get.query({ id: quote.id })).toMatchObject({ status: 'pending' });
  expect(smtp.inbox).toMatchObject([
    { subject: 'Please sign Terms', text: expect.stringContaining('/contract-sign/') },
    { subject: 'Reminder: please sign Terms' },
    { attachments: [{ filename: `${quote.number}.pdf` }] },
  ]);
});

test('an email about a record, and its answer, are for those who may view that record', async () => {
  const [manager, staff, accountant] = [
    await app.as('manager'),
    await app.as('staff'),
    await app.as('accountant'),
  ];
  const { id, clientId } = await makeInvoice(manager.api);
  const attachments = [{ kind: 'invoice', id } as const];
  const document = { kind: 'invoice', id } as const;
  expect(await refusal(staff.api.emails.submit.mutate({ ...NOTE, clientId, attachments }))).toMatchObject({
    reason: 'NOT_ATTACHABLE',
  });
  expect(await refusal(staff.api.emails.submit.mutate({ ...NOTE, document }))).toMatchObject({
    reason: 'NOT_FOUND',
  });
  expect(await refusal(accountant.api.emails.submit.mutate(NOTE))).toMatchObject({ reason: 'NOT_ALLOWED' });

  await accountant.api.emails.submit.mutate({ ...NOTE, document });
  const sent = await manager.api.emails.submit.mutate({ ...NOTE, clientId, attachments });
  await app.work();
  expect(smtp.inbox.map((mail) => mail.attachments.length)).toEqual([1, 1]);
  await receive(app, 'a', { references: [smtp.inbox[0]?.messageId ?? ''] });
  expect([await subjectsIn(staff, 'sent'), await subjectsIn(staff, 'inbox')]).toEqual([[], []]);
  expect(await subjectsIn(manager, 'inbox')).toHaveLength(1);
  expect((await staff.request({ url: emailBodyPath(sent.id) })).statusCode).toBe(404);

  const trip = await manager.api.trips.create.mutate({
    name: 'Kyoto',
    destination: 'Kyoto',
    clientId,
    startDate: '2027-05-01',
    endDate: '2027-05-03',
  });
  await manager.api.emails.submit.mutate({
    ...NOTE,
    subject: 'Plan',
    document: { kind: 'trip', id: trip.id },
  });
  expect(await subjectsIn(staff, 'scheduled')).toEqual(['Plan']);
  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'operations:view' } });
  expect(await subjectsIn(staff, 'scheduled')).toEqual([]);
});
