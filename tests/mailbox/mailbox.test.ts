import fc from 'fast-check';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { cleanWrittenHtml } from '#server/features/mail/clean-html.ts';
import { pruneLooseAttachments } from '#server/features/mailbox/attachments.ts';
import { receiveEmail } from '#server/features/mailbox/receive-email.ts';
import { queueEmail } from '#server/features/mail/queue-email.ts';
import { buildMessage } from '#server/integrations/smtp.ts';
import { DAY_MS, HOUR_MS } from '#shared/days.ts';
import { attachmentPath, emailBodyPath, MAX_ATTACHED_BYTES } from '#shared/features/mailbox.ts';
import { htmlToText, textToHtml } from '#shared/mail-html.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { NOTE, receive, subjectsIn, upload } from './steps.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const after = (ms: number) => new Date(app.clock.now().getTime() + ms).toISOString();

test('an email goes as clean HTML and text, with its signature, copies and files, and names who missed it', async () => {
  const staff = await app.as('staff');
  const { api } = staff;
  const client = await api.clients.create.mutate({ name: 'Ana Cruz', email: 'ana@example.com' });
  await api.emails.saveSignature.mutate({ html: '<p onclick="x()">Bea, <em>Lakbay</em></p>' });
  const { values } = await api.emails.begin.query({});
  const file = (await upload(staff, 'Mga tala ñ.txt', Buffer.from('Bring a coat'))).json();
  smtp.behave({ refuse: { 'gone@example.com': '550 No such user' } });

  const { id } = await api.emails.submit.mutate({
    to: '"Cruz, Ana" <Ana@Example.com>; gone@example.com',
    cc: 'lito@example.com',
    bcc: 'boss@example.com',
    subject: 'Kyoto',
    html: `<p><strong>₱5 &lt; ₱6</strong><script>x()</script> <a href="https://example.com/k">Plan</a></p>${values.html}`,
    attachments: [file],
  });
  await app.work();

  const [mail] = smtp.inbox;
  expect(mail).toMatchObject({
    recipients: ['ana@example.com', 'lito@example.com', 'boss@example.com'],
    attachments: [{ filename: 'Mga tala ñ.txt' }],
  });
  expect(mail?.bcc).toBeUndefined();
  expect(mail?.text?.trim()).toBe('₱5 < ₱6 Plan (https://example.com/k)\n\nBea, Lakbay');
  expect(mail?.html).toContain('<strong>₱5 &lt; ₱6</strong>');
  expect(mail?.html).not.toMatch(/script|onclick/);
  expect((await api.emails.thread.query({ id })).messages).toMatchObject([
    {
      status: 'sent',
      client: { id: client.id },
      rejected: ['gone@example.com'],
      problem: expect.stringContaining('gone@example.com did not get it'),
    },
  ]);
  expect((await staff.request({ url: attachmentPath(file.id) })).body).toBe('Bring a coat');
});

test('bad input is named, and nothing is queued', async () => {
  const [staff, other] = [await app.as('staff'), await app.as('manager')];
  const half = Buffer.alloc(MAX_ATTACHED_BYTES / 2 + 1);
  const files = [(await upload(staff, 'a.bin', half)).json(), (await upload(staff, 'b.bin', half)).json()];
  const theirs = (await upload(other, 'c.txt', Buffer.from('c'))).json();
  const cases = [
    [{ cc: 'lito@example.com, oops@' }, 'cc', '“oops@” is not an email address'],
    [{ to: 'a@example.com Ben <b@example.com>' }, 'to', 'is not an email address'],
    [{ to: ' , ' }, 'to', 'at least one address'],
    [{ html: '<p> </p>' }, 'html', 'Write a message'],
    [{ html: '<p>Dear {{client_name}}</p>' }, 'html', '{{client_name}} has not been filled in'],
    [{ sendAt: after(-HOUR_MS) }, 'sendAt', 'has passed'],
    [{ sendAs: 'boss@example.com' }, 'sendAs', 'not an address that you have connected'],
    [{ attachments: files }, 'attachments', '15 MB'],
    [{ attachments: [theirs] }, 'attachments', 'no longer there'],
  ] as const;
  for (const [changes, field, words] of cases) {
    const { fields } = await refusal(staff.api.emails.submit.mutate({ ...NOTE, ...(changes as object) }));
    expect(fields[field]).toContain(words);
  }
  expect(
    (await upload(staff, 'big.bin', Buffer.alloc(MAX_ATTACHED_BYTES + 1))).json().error.message,
  ).toContain('15 MB');
  expect(await app.db.email.count()).toBe(0);

  await app.travelTo(after(8 * DAY_MS));
  await pruneLooseAttachments(app.ctx);
  expect(await app.db.storedFile.count()).toBe(0);
});

test('a draft is private, can be scheduled and taken back, and goes once', async () => {
  const [staff, manager] = [await app.as('staff'), await app.as('manager')];
  const { emails } = staff.api;
  const first = await emails.saveDraft.mutate({ ...NOTE, to: 'ana@' });
  const { id } = first;
  expect([await subjectsIn(staff, 'drafts'), await subjectsIn(manager, 'drafts')]).toEqual([
    ['Your trip'],
    [],
  ]);
  const draft = await emails.saveDraft.mutate({ ...NOTE, draft: first });
  expect(await refusal(emails.submit.mutate({ ...NOTE, draft: first }))).toMatchObject({
    reason: 'DRAFT_CHANGED',
  });

  await emails.submit.mutate({ ...NOTE, draft, sendAt: after(HOUR_MS) });
  expect(await refusal(emails.submit.mutate({ ...NOTE, draft }))).toMatchObject({ reason: 'WRONG_STATE' });
  await app.work();
  expect(await subjectsIn(manager, 'scheduled')).toEqual(['Your trip']);
  expect(await emails.takeBack.mutate({ id })).toEqual({ isDraft: true });

  const { values } = await emails.begin.query({ draftId: id });
  await emails.submit.mutate({ ...values, subject: 'Changed', sendAt: after(2 * HOUR_MS) });
  await app.travelTo(after(HOUR_MS));
  await app.work();
  expect(smtp.inbox).toEqual([]);
  await app.travelTo(after(HOUR_MS));
  await app.work();
  expect(smtp.inbox).toMatchObject([{ subject: 'Changed' }]);
  const again = await app.as('manager');
  expect(await refusal(again.api.emails.takeBack.mutate({ id }))).toMatchObject({ reason: 'WRONG_STATE' });
});

test('a failed email is tried again, and one that may have arrived only on purpose', async () => {
  const staff = await app.as('staff');
  const { emails } = staff.api;
  smtp.behave({ refuse: { [NOTE.to]: '550 Mailbox closed' } });
  const { id } = await emails.submit.mutate(NOTE);
  await app.work();
  expect(await subjectsIn(staff, 'failed')).toEqual(['Your trip']);

  smtp.behave({ drop: 'after the body' });
  await emails.retry.mutate({ id });
  await app.work();
  smtp.behave({});
  expect(await refusal(emails.retry.mutate({ id }))).toMatchObject({ reason: 'EMAIL_MAY_HAVE_ARRIVED' });
  await emails.retry.mutate({ id, evenIfItArrived: true });
  await app.work();
  expect(smtp.inbox).toHaveLength(2);
  expect(await subjectsIn(staff, 'sent')).toEqual(['Your trip']);
});

test('Send pressed again makes no second email, and says so when the words have changed', async () => {
  const staff = await app.as('staff');
  const attachments = [(await upload(staff, 'a.txt', Buffer.from('a'))).json()];
  const submit = (changes = {}) =>
    staff.api.emails.submit.mutate({ ...NOTE, attachments, idempotencyKey: 'one opening', ...changes });
  const [first, second] = await Promise.all([submit(), submit()]);
  await app.work();
  expect([second.id, (await submit()).id]).toEqual([first.id, first.id]);
  for (const changes of [{ html: '<p>Later</p>' }, { attachments: [] }, { sendAt: after(HOUR_MS) }])
    expect((await refusal(submit(changes))).reason).toBe('EMAIL_ALREADY_SENT');
  await app.work();
  expect(smtp.inbox).toHaveLength(1);
});

test('a scheduled email does not go to a client in the trash, and can once they are restored', async () => {
  const { api } = await app.as('manager');
  const client = await api.clients.create.mutate({ name: 'Ana Cruz', email: NOTE.to });
  const { id } = await api.emails.submit.mutate({ ...NOTE, sendAt: after(60_000) });
  await api.clients.trash.mutate({ id: client.id });
  await app.travelTo(after(60_000));
  await app.work();
  expect(smtp.inbox).toEqual([]);
  await api.trash.restore.mutate({ type: 'client', id: client.id });
  await api.emails.retry.mutate({ id });
  await app.work();
  expect(smtp.inbox).toHaveLength(1);
});

test('a secret link is taken out however an answer quotes it, and out of a bounce', async () => {
  const staff = await app.as('staff');
  await staff.api.clients.create.mutate({ name: 'Ana Cruz', email: NOTE.to });
  const half = 'Zq9'.repeat(7);
  const link = `https://example.com/contract-sign/${half}${half}`;
  const original = await buildMessage({
    messageId: '<original@example.com>',
    date: app.clock.now(),
    from: { name: 'Lakbay', address: 'office@example.com' },
    to: [NOTE.to],
    cc: [],
    bcc: [],
    subject: 'Please sign',
    text: `Señora, ₱5: ${link}`,
  });
  await receive(app, 'a', {
    text: `> ${link}\n> https://example.com/reset-password#${half}${half}`,
    html: `<a href="${link}">https://example.com/contract-<wbr>sign/${half}<wbr>${half}</a> ${link.replaceAll('/', '&#x2F;')}`,
    attachments: [
      { filename: 'report', content: Buffer.from('Action: failed'), contentType: 'message/delivery-status' },
      { filename: 'original.eml', content: original, contentType: 'message/rfc822' },
    ],
  });
  const { attachments, ...stored } = await app.db.email.findFirstOrThrow({ include: { attachments: true } });
  expect(JSON.stringify(stored)).not.toMatch(/Zq9/i);
  expect(stored.html?.match(/contract-sign\/…/g)).toHaveLength(3);
  const files = attachments.map(async ({ id }) =>
    (await staff.request({ url: attachmentPath(id) })).body.trim(),
  );
  expect(new Set(await Promise.all(files))).toEqual(
    new Set(['Action: failed', 'Please sign\n\nSeñora, ₱5: https://example.com/contract-sign/…']),
  );
});

test('automated mail is listed only when asked for', async () => {
  const staff = await app.as('staff');
  const purpose = { kind: 'campaign', id: '1' };
  const { id } = await queueEmail(app.ctx, {
    audience: 'staff',
    to: NOTE.to,
    subject: 'Sale',
    body: 'Sale',
    purpose,
  });
  await app.db.email.update({ where: { id }, data: { status: 'sent', sentAt: app.clock.now() } });
  expect([await subjectsIn(staff, 'sent'), await subjectsIn(staff, 'sent', 'automated')]).toEqual([
    [],
    ['Sale'],
  ]);
});

test('an answer joins its thread once, counts as contact, is shown harmlessly, and can be answered', async () => {
  const staff = await app.as('staff');
  const { api, request } = staff;
  const client = await api.clients.create.mutate({ name: 'Ana Cruz', email: NOTE.to });
  const { id } = await api.emails.submit.mutate(NOTE);
  await app.work();
  await app.travelTo(after(60_000));
  const answer = {
    references: [smtp.inbox[0]?.messageId ?? ''],
    cc: ['lito@example.com'],
    html: '<p onclick="x()">Salamat!</p><script>x()</script><img src="https://example.com/p.gif"><a href="javascript:x()">a</a><form></form>',
    attachments: [{ filename: 'passport.txt', content: Buffer.from('scan') }],
  };
  expect([
    await receive(app, 'a', answer),
    await receive(app, 'a', answer),
    await receive(app, 'b', { from: { name: 'Tita', address: 'tita@example.com' } }),
    await receiveEmail(app.ctx, {
      alias: { address: 'agent@example.com', userId: id },
      raw: Buffer.from([0, 255]),
      externalId: 'c',
      externalThreadId: null,
      at: app.clock.now(),
    }),
  ]).toEqual(['kept', 'known', 'private', 'unreadable']);
  await app.work();
  expect(await app.db.client.findUnique({ where: { id: client.id } })).toMatchObject({
    lastContactAt: app.clock.now(),
  });

  const { messages } = await api.emails.thread.query({ id });
  expect(messages).toMatchObject([
    { id },
    { isUnread: true, hasRemoteImages: true, attachments: [{ name: 'passport.txt' }] },
  ]);
  const replyToId = messages[1]?.id ?? '';
  const blocked = await request({ url: emailBodyPath(replyToId) });
  expect(blocked.body).not.toMatch(/script|onclick|<form|p\.gif/);
  expect(blocked.headers['content-security-policy']).toMatch(
    /^default-src 'none'.*img-src data:;.*sandbox (?!.*scripts)/,
  );
  expect((await request({ url: `${emailBodyPath(replyToId)}?images=show` })).body).toContain('p.gif');
  await api.emails.markRead.mutate({ id, read: true });
  expect(await subjectsIn(staff, 'inbox', 'unread')).toEqual([]);

  const { values } = await api.emails.begin.query({ replyToId, replyAll: true });
  expect(values).toMatchObject({ to: NOTE.to, cc: 'lito@example.com', subject: 'Re: Your trip' });
  await api.emails.submit.mutate(values);
  await app.work();
  expect(smtp.inbox[1]).toMatchObject({ inReplyTo: '<a@example.com>' });
  expect((await api.emails.thread.query({ id })).messages).toHaveLength(3);
});

test('any line of text comes through the HTML and back as it was typed', () => {
  const line = fc.string({
    unit: fc.constantFrom('<', '>', '&', '"', "'", 'a', 'ñ', '₱', '&amp;', '<p>', '/'),
    minLength: 1,
  });
  fc.assert(
    fc.property(line, (text) => htmlToText(cleanWrittenHtml(textToHtml(text))) === text),
    { seed: 9 },
  );
});
