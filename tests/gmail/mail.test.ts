import PostalMime from 'postal-mime';
import { beforeEach, expect, test } from 'vitest';
import { attachmentPath } from '#shared/features/mailbox.ts';
import { googleError } from '#tests/fakes/google.ts';
import { headerOf } from '#tests/fakes/google-mail.ts';
import { upload } from '#tests/mailbox/steps.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeInvoice, payment } from '#tests/support/sales.ts';
import { ANA, startGmail } from './support.ts';

const { gmail, google, useGoogleApp, connect } = await startGmail();
const app = useGoogleApp(google.settings);

const LUZ = 'luz@example.com';
const SEND = /messages\/send/;

let ana: Awaited<ReturnType<typeof app.as>>;
let clientId: string;
beforeEach(async () => {
  ana = await app.as('staff');
  clientId = (await ana.api.clients.create.mutate({ name: 'Luz Abad', email: LUZ })).id;
  await connect(ana.api);
});

async function wait(minutes = 2) {
  await app.travelTo(new Date(app.clock.now().getTime() + minutes * 60_000).toISOString());
  await app.work();
}

const write = (email = {}) =>
  ana.api.emails.submit.mutate({
    sendAs: ANA,
    to: LUZ,
    cc: '',
    bcc: '',
    subject: 'Your visa',
    html: '<p>It is ready.</p>',
    clientId,
    ...email,
  });
const stateOf = ({ id }: { id: string }) => app.db.email.findUniqueOrThrow({ where: { id } });
const subjects = async () =>
  (await app.db.email.findMany({ where: { audience: 'staff' } })).map(({ subject }) => subject).sort();
const alias = async () => (await ana.api.gmail.aliases.query())[0]!;

test('with no mail server, a receipt goes from its sender’s own address, and from nobody else’s', async () => {
  const { api } = await app.as('accountant');
  const invoice = await makeInvoice(ana.api, { clientId });
  const { id } = await api.payments.record.mutate(payment(invoice, invoice.total));
  expect((await refusal(api.payments.sendReceipt.mutate({ id }))).reason).toBe('MAIL_NOT_SET_UP');

  expect(await ana.api.invoices.recipient.query({ clientId })).toEqual({ to: LUZ, isMailConfigured: true });
  await ana.api.payments.sendReceipt.mutate({ id });
  await app.work();
  expect(gmail.sent).toHaveLength(1);
  expect(headerOf(gmail.sent[0]!, 'From')).toContain(ANA);
  expect(headerOf(gmail.sent[0]!, 'Subject')).toMatch(/^Acknowledgement receipt PAY-/);
});

test('it sends as the alias, and a thread begun here is kept whoever answers', async () => {
  const first = await write({ to: 'hotel@example.com', bcc: 'boss@example.com', clientId: null });
  await app.work();
  const sent = gmail.sent[0]!;
  const messageId = headerOf(sent, 'Message-ID')!;
  expect(headerOf(sent, 'From')).toMatch(/Ana_Pe=C3=B1a.*<ana@example.com>/);
  expect(headerOf(sent, 'Bcc')).toBe('boss@example.com');
  expect(await stateOf(first)).toMatchObject({ status: 'sent', messageId, externalId: sent.id });

  const answer = gmail.put(ANA, {
    from: 'desk@example.com',
    subject: 'Re: Your visa',
    threadId: sent.threadId,
    headers: { References: messageId },
  });
  const aside = gmail.put(ANA, {
    from: 'spa@example.com',
    subject: 'No references',
    threadId: sent.threadId,
  });
  await wait();
  const references = [messageId, headerOf(answer, 'Message-ID')!];
  const received = await app.db.email.findFirstOrThrow({ where: { externalId: answer.id } });
  const reply = async () => {
    await write({ to: 'desk@example.com', subject: 'Re: Your visa', replyToId: received.id, clientId: null });
    await wait();
  };
  await reply();
  expect(gmail.sent[1]!.threadId).toBe(sent.threadId);
  expect(headerOf(gmail.sent[1]!, 'References')).toBe(references.join(' '));

  gmail.remove(ANA, sent, answer, aside, gmail.sent[1]!);
  await reply();
  await wait();
  const thread = await app.db.email.findMany({
    where: { threadId: received.threadId },
    orderBy: { id: 'asc' },
  });
  expect(thread.map(({ status }) => status)).toEqual(['sent', 'received', 'received', 'sent', 'sent']);
  expect(await subjects()).toHaveLength(5);
});

test.each([
  [401, 'authError', 'sent', 'sent'],
  [403, 'userRateLimitExceeded', 'pending', 'sent'],
  [403, 'dailyLimitExceeded', 'pending', 'sent'],
  [429, 'rateLimitExceeded', 'pending', 'sent'],
  [400, 'badRequest', 'failed', 'failed'],
  [500, 'backendError', 'outcome_unknown', 'outcome_unknown'],
])('after a %i %s an email is %s, and later %s', async (status, reason, now, later) => {
  const admin = await app.as('admin');
  google.next(SEND, googleError(status, reason));
  const email = await write();
  await app.work();
  expect((await stateOf(email)).status).toBe(now);
  await wait(60);
  expect((await stateOf(email)).status).toBe(later);
  expect(gmail.sent).toHaveLength(later === 'sent' ? 1 : 0);
  expect(await app.db.notification.count({ where: { userId: admin.user.id } })).toBe(
    reason === 'dailyLimitExceeded' ? 1 : 0,
  );
  expect((await alias()).grant).toMatchObject({ status: 'connected', problem: null });
});

test.each(['keeps', 'drops'])(
  'a lost reply is never resent, and the sync settles it when Gmail %s our header',
  async (how) => {
    await app.work();
    if (how === 'drops') gmail.dropOwnHeaders();
    google.next(SEND, 'lose the answer');
    const email = await write();
    await app.work();
    expect((await stateOf(email)).status).toBe('outcome_unknown');
    await wait(60);
    expect(await stateOf(email)).toMatchObject({ status: 'sent', externalId: gmail.sent[0]!.id });
    expect(google.callsTo(SEND)).toHaveLength(1);
    expect(await subjects()).toEqual(['Your visa']);
  },
);

test('an email that a stopped worker left sending is settled by its copy in Gmail', async () => {
  await app.work();
  google.next(SEND, 'lose the answer');
  const email = await write();
  await app.work();
  await app.db.email.update({ where: { id: email.id }, data: { status: 'sending', problem: null } });
  await wait();
  await wait(60);
  expect(await stateOf(email)).toMatchObject({ status: 'sent', externalId: gmail.sent[0]!.id });
  expect(await app.db.event.count({ where: { type: 'email.sent' } })).toBe(1);
});

test('with Gmail alone the client’s page offers the composer, and files go both ways byte for byte', async () => {
  const canEmail = async ({ api }: typeof ana) =>
    (await api.clientOverview.summary.query({ clientId })).canEmail;
  expect([await canEmail(ana), await canEmail(await app.as('staff'))]).toEqual([true, false]);
  const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256));
  await write({ attachments: [(await upload(ana, 'Visa ñ.bin', bytes)).json()] });
  await app.work();
  const { raw } = gmail.sent[0]!;
  const { attachments, headers } = await PostalMime.parse(raw);
  expect(attachments).toMatchObject([{ filename: 'Visa ñ.bin' }]);
  expect(bytes.equals(Buffer.from(attachments[0]!.content as ArrayBuffer))).toBe(true);

  gmail.put(ANA, {
    from: LUZ,
    headers: { 'Content-Type': headers.find(({ key }) => key === 'content-type')!.value },
    text: raw.slice(raw.indexOf('\r\n\r\n') + 4),
  });
  await wait();
  const file = await app.db.emailAttachment.findFirstOrThrow({ where: { email: { status: 'received' } } });
  expect(file.name).toBe('Visa ñ.bin');
  expect(bytes.equals((await ana.request({ url: attachmentPath(file.id) })).rawPayload)).toBe(true);
});

test('a revoked grant asks to reconnect, and loses neither the queued email nor what arrived', async () => {
  await app.work();
  google.revoke(ANA);
  const email = await write();
  gmail.put(ANA, { from: LUZ, subject: 'Any news?' });
  for (const minutes of [0, 60, 600, 6000]) await wait(minutes);
  expect(await stateOf(email)).toMatchObject({
    status: 'pending',
    problem: expect.stringContaining('Reconnect'),
  });
  expect(await alias()).toMatchObject({ grant: { status: 'reconnect' }, waiting: 1 });
  expect(await app.db.notification.count({ where: { userId: ana.user.id, actionText: 'Reconnect' } })).toBe(
    1,
  );
  expect(google.callsTo(/token$/)).toHaveLength(2);

  await connect(ana.api);
  await app.work();
  expect((await stateOf(email)).status).toBe('sent');
  expect(gmail.sent).toHaveLength(1);
  expect(await subjects()).toEqual(['Any news?', 'Your visa']);
});

test('only mail with clients is downloaded, even when its owner is a client', async () => {
  await ana.api.clients.create.mutate({ name: 'Ana Peña', email: ANA });
  const kept = [
    gmail.put(ANA, { from: '"Abad, Luz" <LUZ@Example.com>', subject: 'From her' }),
    gmail.put(ANA, { from: ANA, to: `x@example.com, ${LUZ}`, subject: 'To her', labels: ['SENT'] }),
  ];
  const secret = { subject: 'Biopsy', text: 'Biopsy results' };
  const doctor = gmail.put(ANA, { from: `"${LUZ}" <doctor@example.com>`, ...secret });
  gmail.put(ANA, {
    from: ANA,
    to: 'doctor@example.com',
    labels: ['SENT'],
    threadId: doctor.threadId,
    ...secret,
  });
  gmail.put(ANA, { from: 'sister@example.com', threadId: kept[0]!.threadId, ...secret });
  gmail.put(ANA, { from: ANA, to: LUZ, labels: ['DRAFT'], ...secret });
  gmail.put(ANA, { from: LUZ, subject: 'Long ago', date: new Date('2026-12-01') });
  await app.work();
  const spam = gmail.put(ANA, { from: LUZ, subject: 'Not spam', labels: ['SPAM'] });
  await wait();
  expect(await subjects()).toEqual(['From her', 'To her']);
  gmail.moveToInbox(ANA, spam);
  await wait();

  const emails = await app.db.email.findMany({ where: { clientId }, orderBy: { subject: 'asc' } });
  expect(emails.map(({ status }) => status)).toEqual(['received', 'received', 'sent']);
  const ids = [...kept, spam].map(({ id }) => id);
  const downloads = google.calls.filter(({ query }) => query.get('format') === 'raw');
  expect(downloads.map(({ path }) => path.split('/').at(-1)!).sort()).toEqual(ids);
  expect((await app.db.gmailMessage.findMany()).map(({ gmailId }) => gmailId).sort()).toEqual(ids);
  expect(app.logLines.join()).not.toMatch(/Biopsy|doctor@/);
});

test('paging, a 429 halfway and a forgotten history lose nothing and repeat nothing', async () => {
  let count = 0;
  const arrive = (many: number) =>
    Array.from({ length: many }, () => gmail.put(ANA, { from: LUZ, subject: `No. ${++count}` }));
  arrive(17);
  await app.work();
  await app.work();
  expect(await subjects()).toHaveLength(17);

  const fifth = arrive(7)[4]!;
  google.next(
    new RegExp(fifth.id),
    googleError(429, 'rateLimitExceeded', 'Slow down', { 'retry-after': '600' }),
  );
  await wait();
  await wait(9);
  expect(await subjects()).toHaveLength(21);
  expect((await alias()).sync!.problem).toBe('Google answered 429: Slow down');
  await wait(1);
  expect(await subjects()).toHaveLength(24);

  await app.db.email.deleteMany({ where: { subject: 'No. 1' } });
  arrive(4);
  gmail.forgetHistory(ANA);
  await wait();
  await app.work();
  expect(new Set(await subjects()).size).toBe(27);
  expect(await subjects()).toHaveLength(27);
  expect((await alias()).sync).toEqual({
    syncedAt: app.clock.now().toISOString(),
    problem: null,
    unreadable: 0,
  });
});

test('an unreadable message is tried again, then counted, and never stops the sync', async () => {
  await app.work();
  const [broken, flaky, deleted] = ['Broken', 'Flaky', 'Deleted', 'Fine'].map((subject) =>
    gmail.put(ANA, { from: LUZ, subject }),
  );
  gmail.put(ANA, { from: '\0<<@', subject: '=?x?B?!?=' });
  google.next(new RegExp(broken!.id), ...Array(9).fill(googleError(500, 'backendError')));
  google.next(new RegExp(flaky!.id), googleError(400, 'badRequest'));
  gmail.remove(ANA, deleted!);
  await wait();
  expect(await subjects()).toEqual(['Fine']);
  for (let run = 0; run < 5; run++) await wait();
  expect(await subjects()).toEqual(['Fine', 'Flaky']);
  expect((await alias()).sync).toMatchObject({ problem: null, unreadable: 1 });
  expect(google.callsTo(new RegExp(broken!.id))).toHaveLength(5);
});
