import { afterAll, beforeEach, expect, test } from 'vitest';
import { deliverEmail } from '#server/features/mail/deliver-email.ts';
import { LINK_PLACEHOLDER, type NewEmail, queueEmail } from '#server/features/mail/queue-email.ts';
import { sendBySmtp, smtpServerAt } from '#server/integrations/smtp.ts';
import { readConfig } from '#server/platform/config.ts';
import { inTransaction } from '#server/platform/context.ts';
import { newToken } from '#server/platform/tokens.ts';
import { DAY_MS, MINUTE_MS } from '#shared/days.ts';
import { SMTP_LOGIN, startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const NOTE = { to: 'ana@example.com', subject: 'Your trip', body: 'See you soon.' };
const INVITATION = {
  audience: 'account',
  body: `Open ${LINK_PLACEHOLDER}`,
  link: { kind: 'invite', id: '7' },
} as const;

const queue = (changes: Partial<NewEmail> = {}) =>
  queueEmail(app.ctx, { ...NOTE, audience: 'staff', ...changes });
const stored = () => app.db.email.findFirstOrThrow();

async function workAfter(minutes: number) {
  await app.travelTo(new Date(app.clock.now().getTime() + minutes * MINUTE_MS).toISOString());
  await app.work();
  return stored();
}

test('the worker sends what staff wrote, in any script, signed in to the mail server', async () => {
  const { api } = await app.as('staff');
  const [subject, body] = [
    '₱12,500 for Niña, 東京',
    `Maligayang paglalakbay! 서울\n.\n<b>${LINK_PLACEHOLDER}</b>`,
  ];
  expect(await api.emails.send.mutate({ to: 'Ana@Example.com', subject, body })).toMatchObject({
    status: 'pending',
  });
  expect(smtp.inbox).toEqual([]);

  await app.work();
  expect(smtp.inbox).toMatchObject([
    {
      subject,
      text: `${body}\n`,
      recipients: ['ana@example.com'],
      from: { name: 'Lakbay', address: 'hello@agency.example.com' },
      user: SMTP_LOGIN.username,
    },
  ]);
  expect(smtp.inbox[0]?.html).toBeUndefined();
  expect((await api.emails.list.query({ search: 'nina ana@' })).items).toMatchObject([
    { status: 'sent', body },
  ]);
});

test('typed text stays text in headers, and one address means one', async () => {
  const { api } = await app.as('manager');
  const name = 'Sun, "Sea" <x@example.com>\r\nCc: y@example.com';
  await api.settings.updateAgency.mutate({ version: 1, name });
  await api.emails.send.mutate({ ...NOTE, subject: 'Hello\r\nBcc: z@example.com' });
  await app.work();

  expect(smtp.inbox).toMatchObject([
    {
      subject: 'Hello Bcc: z@example.com',
      recipients: [NOTE.to],
      from: { address: 'hello@agency.example.com' },
    },
  ]);
  expect(smtp.inbox[0]?.headers.filter(({ key }) => key.endsWith('cc'))).toEqual([]);
  const twoAddresses = await refusal(api.emails.send.mutate({ ...NOTE, to: 'a@example.com, b@example.com' }));
  expect(twoAddresses.fields).toEqual({ to: 'Invalid email address' });
});

test('an email whose transaction fails is never sent', async () => {
  const failing = inTransaction(app.ctx, async (ctx) => {
    await queueEmail(ctx, { ...NOTE, audience: 'staff' });
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  await app.work();
  expect([smtp.inbox, await app.db.email.count()]).toEqual([[], 0]);
});

test('a job run twice, together or later, sends once, and has committed "sending" first', async () => {
  const { id } = await queue();
  const seen: string[] = [];
  smtp.behave({ afterBody: async () => void seen.push((await stored()).status) });
  await Promise.all([deliverEmail(app.ctx, {}, id), deliverEmail(app.ctx, {}, id)]);

  expect(await workAfter(60)).toMatchObject({ status: 'sent', attempts: 1 });
  expect(seen).toEqual(['sending']);
});

test('a temporary refusal is tried again after a wait', async () => {
  smtp.behave({ afterBody: () => '451 Greylisted' });
  await queue();
  expect(await workAfter(0)).toMatchObject({
    status: 'pending',
    problem: expect.stringContaining('451 Greylisted'),
  });

  smtp.behave({});
  expect(await workAfter(0.9)).toMatchObject({ status: 'pending', attempts: 1 });
  expect(await workAfter(0.1)).toMatchObject({ status: 'sent', attempts: 2, problem: null });
  expect(smtp.inbox).toHaveLength(1);
});

test('the waits grow, and the sixth temporary refusal is a failure', async () => {
  smtp.behave({ refuse: { [NOTE.to]: '452 Mailbox full' } });
  await queue();
  const waits = [];
  for (
    let email = await workAfter(0);
    email.status === 'pending';
    email = await workAfter(waits.at(-1) ?? 0)
  ) {
    waits.push((email.sendAt.getTime() - app.clock.now().getTime()) / MINUTE_MS);
  }
  expect(waits).toEqual([1, 5, 15, 60, 240]);
  expect(await stored()).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('Mailbox full'),
  });
});

test('a permanent refusal fails at once, with its reason in the log, and an admin can resend it', async () => {
  const { api } = await app.as('admin');
  smtp.behave({ refuse: { [NOTE.to]: '550 No such user' } });
  const { id } = await queue();
  await workAfter(0);
  await workAfter(600);
  expect((await api.mail.deliveries.query({ status: 'failed' })).items).toMatchObject([
    { attempts: 1, problem: 'Refused: 550 No such user' },
  ]);

  smtp.behave({});
  await api.mail.resend.mutate({ id });
  expect(await workAfter(0)).toMatchObject({ status: 'sent' });
  expect((await refusal(api.mail.resend.mutate({ id }))).reason).toBe('WRONG_STATE');
  expect(smtp.inbox).toHaveLength(1);
});

test('a partly rejected email says who did not get it, and a blind copy stays blind', async () => {
  smtp.behave({ refuse: { 'gone@example.com': '550 No such user' } });
  await queue({ cc: ['gone@example.com'], bcc: ['boss@example.com'] });
  expect(await workAfter(0)).toMatchObject({
    status: 'sent',
    rejected: ['gone@example.com'],
    problem: 'gone@example.com did not get it: 550 No such user',
  });
  expect(smtp.inbox[0]?.recipients).toEqual([NOTE.to, 'boss@example.com']);
  expect(JSON.stringify(smtp.inbox[0]?.headers)).not.toContain('boss@');
});

test('a connection lost before the body is retried; one lost after it waits for a person', async () => {
  const { api } = await app.as('admin');
  smtp.behave({ drop: 'before the body' });
  const { id } = await queue();
  expect(await workAfter(0)).toMatchObject({ status: 'pending', attempts: 1 });

  smtp.behave({ drop: 'after the body' });
  expect(await workAfter(1)).toMatchObject({ status: 'outcome_unknown' });
  smtp.behave({});
  expect(await workAfter(600)).toMatchObject({ status: 'outcome_unknown' });
  expect(smtp.inbox).toHaveLength(1);

  await api.mail.resend.mutate({ id });
  expect(await workAfter(0)).toMatchObject({ status: 'sent' });
  expect(smtp.inbox).toHaveLength(2);
});

test('an email left "sending" by a worker that died becomes "outcome unknown", and is not sent again', async () => {
  await queue();
  await app.db.email.updateMany({ data: { status: 'sending', attempts: 1, attemptedAt: app.clock.now() } });
  expect(await workAfter(9)).toMatchObject({ status: 'sending' });
  expect(await workAfter(1)).toMatchObject({ status: 'outcome_unknown' });
  expect(smtp.inbox).toEqual([]);
});

test('a link is made for each attempt and stored nowhere, even when the mail server quotes it', async () => {
  const tokens: string[] = [];
  const invite = async (_: unknown, id: string) =>
    `https://lakbay.example.com/${id}/$&${tokens[tokens.push(newToken()) - 1]}`;
  const { id } = await queue(INVITATION);

  smtp.behave({ afterBody: ({ text }) => `451 Suspect: ${text?.trim()}` });
  await deliverEmail(app.ctx, { invite }, id);
  expect(await stored()).toMatchObject({
    body: INVITATION.body,
    problem: 'Refused: 451 Suspect: Open …',
  });

  smtp.behave({});
  app.clock.advance(MINUTE_MS);
  await deliverEmail(app.ctx, { invite }, id);
  expect(smtp.inbox[0]?.text).toBe(`Open https://lakbay.example.com/7/$&${tokens[1]}\n`);
  for (const token of tokens) expect(JSON.stringify([await stored(), app.logLines])).not.toContain(token);
});

test('an email whose link can no longer be made expires unsent', async () => {
  const { id } = await queue(INVITATION);
  await deliverEmail(app.ctx, { invite: async () => null }, id);
  expect([(await stored()).status, smtp.inbox]).toEqual(['expired', []]);
});

test('account mail is in nobody’s emails, has no body in the delivery log, and is pruned after 90 days', async () => {
  const { api } = await app.as('admin');
  await queue({ audience: 'account', subject: 'Reset', body: 'For your eyes only' });
  await queue();
  await app.work();
  expect((await api.emails.list.query({})).items).toMatchObject([{ subject: NOTE.subject }]);
  const log = await api.mail.deliveries.query({});
  expect(log.total).toBe(2);
  expect(JSON.stringify(log)).not.toContain('eyes');

  await workAfter((91 * DAY_MS) / MINUTE_MS);
  await app.db.session.updateMany({ data: { expiresAt: new Date('2030-01-01') } });
  await api.jobs.run.mutate({ name: 'daily' });
  await app.work();
  expect(await app.db.email.findMany()).toMatchObject([{ audience: 'staff' }]);
});

test('mail about a client is only for those who may view clients', async () => {
  const { api } = await app.as('staff');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Ana' });
  await api.emails.send.mutate({ ...NOTE, clientId });
  expect((await api.emails.list.query({ clientId })).total).toBe(1);

  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: { startsWith: 'crm:' } } });
  expect((await api.emails.list.query({})).total).toBe(0);
  expect((await refusal(api.emails.send.mutate({ ...NOTE, clientId }))).reason).toBe('NOT_FOUND');
});

test('the environment wins over Settings, and its password is never shown', async () => {
  const { api } = await app.as('admin');
  const setUp = await api.mail.setUp.query();
  expect(setUp).toMatchObject({
    isConfigured: true,
    serverIsFixed: true,
    port: smtp.port,
    hasPassword: true,
  });
  expect(JSON.stringify(setUp)).not.toContain('p@ss');
  expect((await refusal(api.mail.save.mutate({ ...setUp, port: 25 }))).reason).toBe('MAIL_SET_ON_SERVER');
});

test('SMTP_URL says how to encrypt, and a wrong one stops the start without repeating it', () => {
  expect(smtpServerAt('smtp://mail.example.com')).toMatchObject({ port: 587, security: 'starttls' });
  expect(smtpServerAt('smtps://mail.example.com')).toMatchObject({ port: 465, security: 'tls' });
  expect(smtpServerAt('smtp://relay:25?ignoreTLS=true')).toMatchObject({ port: 25, security: 'none' });

  const { MAIL_FROM, SMTP_URL } = smtp.settings;
  expect(() => readConfig({ SMTP_URL })).toThrow('without MAIL_FROM');
  expect(() => readConfig({ SMTP_URL, MAIL_FROM: 'Agency' })).toThrow('MAIL_FROM is wrong');
  expect(() => readConfig({ MAIL_FROM, SMTP_URL: 'smtp://a:100%@relay' })).toThrow(
    /^The setting SMTP_URL is wrong: write a % in the password as %25.$/,
  );
  expect(readConfig({ SMTP_URL, MAIL_FROM: '"Sun, Sea" <hello@example.com>' }).MAIL_FROM).toContain('Sun');
});

test('mail goes over TLS from the first byte, and a server that is down is a temporary refusal', async () => {
  const secure = await startSmtp({ secure: true });
  const server = smtpServerAt(`smtps://127.0.0.1:${secure.port}`);
  const from = { name: '', address: 'hello@example.com' };
  const message = {
    messageId: '<1@example.com>',
    date: new Date(),
    from,
    to: [NOTE.to],
    cc: [],
    bcc: [],
    subject: 'Hi',
    text: 'Hi',
  };

  expect(await sendBySmtp(server, message)).toMatchObject({ outcome: 'sent' });
  await secure.close();
  expect(await sendBySmtp(server, message)).toMatchObject({
    outcome: 'deferred',
    problem: expect.stringContaining('ECONNREFUSED'),
  });
});
