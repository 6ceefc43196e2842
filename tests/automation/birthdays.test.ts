import fc from 'fast-check';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { runRule } from '#server/features/automation/run-rules.ts';
import { runBirthdays } from '#server/features/birthdays/run-birthdays.ts';
import { expand } from '#server/features/calendar/expand.ts';
import { fillEmail } from '#server/features/email-templates/fill-email.ts';
import { STARTERS } from '#server/features/email-templates/starters.ts';
import { mailSettings } from '#server/features/mail/mail-account.ts';
import { writeSettings } from '#server/features/settings/setting.ts';
import { addDays, manilaDay } from '#shared/days.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { runSchedule } from '#worker/jobs/run-schedule.ts';

const smtp = await startSmtp();
const app = useApp();
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const goTo = (day: string, time = '09:00') => app.travelTo(`${day}T${time}:00+08:00`);
const born = (api: Api, name: string, birthday: string, more = {}) =>
  api.clients.create.mutate({ name, birthday, email: 'ana@example.com', ...more });
const setUpMail = () =>
  writeSettings(app.ctx, mailSettings, {
    host: '127.0.0.1',
    port: smtp.port,
    security: 'none',
    from: 'hello@agency.example.com',
  });
const greetings = () => smtp.inbox.filter(({ recipients }) => recipients[0] === 'ana@example.com');
const TEMPLATE = {
  category: 'birthday_greeting',
  name: 'Ours',
  subject: 'For {{client.name}}',
  body: 'Hi',
} as const;

test('someone born on February 29 is greeted once a year, on the day that the calendar shows', async () => {
  const { api } = await app.as('manager');
  await setUpMail();
  await born(api, 'Ana', '1996-02-29');
  await runBirthdays(app.ctx);
  for (let day = '2027-01-01'; day <= '2028-12-31'; day = addDays(day, 1)) {
    app.clock.set(`${day}T00:00:00+08:00`);
    await runRule(app.ctx, 'birthday');
  }
  const days = ['2027-02-28', '2028-02-29'];
  const emails = await app.db.email.findMany({ orderBy: { sendAt: 'asc' } });
  expect(emails.map(({ sendAt }) => manilaDay(sendAt))).toEqual(days);

  await runBirthdays(app.ctx);
  const events = await app.db.calendarEvent.findMany({ include: { overrides: true } });
  expect(events).toMatchObject([{ allDay: true, isPrivate: true, zone: 'Asia/Manila' }]);
  const { occurrences } = expand(events[0], { from: '2027-01-01', to: '2028-12-31' });
  expect(occurrences.map(({ start }) => start.slice(0, 10))).toEqual(days);
});

test('a missed daily run is made up, its greeting waits for the morning, and a late one expires', async () => {
  const { api } = await app.as('manager');
  await setUpMail();
  await born(api, 'Ana', '--03-02');
  await born(api, 'Quiet', '--03-02', { marketingConsent: 'opted_out' });
  await born(api, 'Late', '1990-03-03');
  await born(api, 'Missed', '1990-03-04');

  await goTo('2027-03-02', '07:59');
  await runSchedule.queueDue(app.ctx);
  await app.work();
  expect(await app.db.calendarEvent.count()).toBe(4);
  expect(greetings()).toEqual([]);
  await goTo('2027-03-02', '08:00');
  await app.work();

  await goTo('2027-03-03', '00:00');
  await runBirthdays(app.ctx);
  await goTo('2027-03-05');
  await runBirthdays(app.ctx);
  await app.work();
  expect(greetings().map(({ subject }) => subject)).toEqual(['Happy birthday, Ana!']);
  const { items } = await api.automation.sent.query({ key: 'birthday' });
  expect(items.map(({ status }) => status)).toEqual(['expired', 'sent']);
});

test('greetings are written in batches, and one that fails holds up no other', async () => {
  await setUpMail();
  await goTo('2027-05-05', '01:00');
  await app.db.$executeRaw`
    INSERT INTO "Client" (id, name, email, birthday, "sortName", "searchText", "createdAt")
    SELECT gen_random_uuid(), 'Guest' || n, n || '@example.com', '1990-05-05', n, '', now() FROM generate_series(1, 205) n`;
  await app.db.$executeRaw`ALTER TABLE "Email" ADD CONSTRAINT refused CHECK ("to" <> '{7@example.com}')`;
  const failure = await runRule(app.ctx, 'birthday').catch((error: unknown) => error);
  await app.db.$executeRaw`ALTER TABLE "Email" DROP CONSTRAINT refused`;
  expect([failure, await app.db.email.count()]).toEqual([expect.any(Error), 204]);
  expect([await runRule(app.ctx, 'birthday'), await runRule(app.ctx, 'birthday')]).toEqual([1, 0]);

  const firings = await app.db.ruleFiring.findMany({ include: { client: true, email: true } });
  expect(firings).toHaveLength(205);
  for (const { id, client, email } of firings)
    expect(email).toMatchObject({
      purposeId: id,
      to: [client.email],
      body: expect.stringContaining(client.name),
    });
});

test('with no mail set up, nothing piles up', async () => {
  const { api } = await app.as('manager');
  await api.automation.update.mutate({ key: 'welcome', version: 1, enabled: true });
  await born(api, 'Ana', '--03-01');
  expect(await api.birthdays.run.mutate()).toMatchObject({
    events: { count: 1 },
    greetings: { problem: 'Mail is not set up.' },
  });
  await goTo('2027-03-02');
  await runRule(app.ctx, 'welcome');
  await setUpMail();
  await runRule(app.ctx, 'welcome');
  await runBirthdays(app.ctx);
  expect(await app.db.email.count()).toBe(0);
});

test('Run now follows the three switches, and a merge brings no second greeting', async () => {
  const { api } = await app.as('admin');
  await setUpMail();
  const first = await born(api, 'Ana', '--03-01');
  const set = (name: string, on: boolean) => api.birthdays.switch.mutate({ name, on });
  await set('enabled', false);
  await runBirthdays(app.ctx);
  expect(await runRule(app.ctx, 'birthday')).toBe(0);
  expect((await refusal(api.birthdays.run.mutate())).reason).toBe('BIRTHDAYS_OFF');
  await set('enabled', true);
  await set('calendarSync', false);
  await set('emailGreetings', false);
  expect(await api.birthdays.run.mutate()).toMatchObject({ events: null, greetings: null });
  await set('calendarSync', true);
  await set('emailGreetings', true);
  expect(await api.birthdays.run.mutate()).toMatchObject({ events: { count: 1 }, greetings: { count: 1 } });

  const twin = await born(api, 'Ana', '--03-01');
  await api.clients.merge.mutate({ keepId: twin.id, mergeId: first.id });
  expect(await api.birthdays.run.mutate()).toMatchObject({ events: { count: 0 }, greetings: { count: 0 } });
  await app.work();
  expect(greetings()).toHaveLength(1);
});

test('the event follows its client, and upcoming birthdays reach 30 days', async () => {
  const { api } = await app.as('manager');
  const { id } = await born(api, 'Ana', '--03-31');
  await born(api, 'Far', '--04-01');
  expect(await api.birthdays.upcoming.query()).toMatchObject({
    total: 1,
    items: [{ clientId: id, clientName: 'Ana', birthday: '--03-31', day: '2027-03-31' }],
  });
  const eventAfter = async (version: number, fields: object) => {
    await api.clients.update.mutate({ id, version, ...fields });
    await runBirthdays(app.ctx);
    return app.db.calendarEvent.findMany({ where: { clientId: id } });
  };
  expect(await eventAfter(1, { name: 'Anna' })).toMatchObject([{ title: 'Anna’s birthday', version: 1 }]);
  expect(await eventAfter(2, { birthday: null })).toMatchObject([{ trashedAt: expect.any(Date) }]);
  expect(await eventAfter(3, { birthday: '1980-12-31' })).toMatchObject([
    { trashedAt: null, start: '2000-12-31T00:00:00', end: '2001-01-01T00:00:00' },
  ]);
});

test('the one active template is sent, and a name stays text in it', async () => {
  const { api } = await app.as('manager');
  await setUpMail();
  const old = await api.emailTemplates.create.mutate({ ...TEMPLATE, isActive: true });
  await api.emailTemplates.remove.mutate({ id: old.id });
  const body = '{{client.name}}\nOf {{client.company}}\nBye';
  await api.emailTemplates.create.mutate({ ...TEMPLATE, body, isActive: true });
  await api.emailTemplates.restore.mutate({ id: old.id });
  const { templates } = await api.emailTemplates.list.query();
  expect(templates.map(({ isActive }) => isActive)).toEqual([false, true]);

  const name = '<b>Ana</b> $& {{agency.name}}';
  await born(api, name, '--03-01');
  await api.birthdays.run.mutate();
  await app.work();
  expect(greetings()).toMatchObject([{ subject: `For ${name}`, text: `${name}\nBye\n` }]);
  expect(greetings()[0].html).toBeUndefined();
});

test('a template takes only its own fields, and is previewed on a client whom one may see', async () => {
  const { api } = await app.as('manager');
  const { id: clientId } = await born(api, 'Ma. Luisa Cruz', '--03-01');
  for (const body of ['{{invoice.amount}}', '{{client.name}', '{{constructor}}'])
    expect((await refusal(api.emailTemplates.create.mutate({ ...TEMPLATE, body }))).fields).toHaveProperty(
      'body',
    );
  for (const [category, starter] of Object.entries(STARTERS)) {
    const { problem, subject, body } = await api.emailTemplates.preview.mutate({
      category,
      clientId,
      ...starter,
    });
    expect(problem).toBeNull();
    expect(body).toMatch(/^Dear Ma\. Luisa,/);
    expect(subject + body).not.toContain('{');
  }
  const { preview } = (await app.as('developer')).api.emailTemplates;
  expect((await preview.mutate(TEMPLATE)).subject).toBe('For Ana Reyes');
  expect((await refusal(preview.mutate({ ...TEMPLATE, clientId }))).reason).toBe('NOT_ALLOWED');
});

test('no value breaks the subject’s line or asks for a secret link', () => {
  const piece = fc.constantFrom(
    '\r\n',
    '\n',
    '\0',
    '\u2028',
    'Bcc: x@example.com',
    '{{link}}',
    '{{',
    '}}',
    'ñ',
  );
  const wording = { subject: 'To {{client.name}}', body: 'Dear {{client.name}}' };
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { subject, body } = fillEmail(wording, { 'client.name': pieces.join('') });
      expect(subject).not.toMatch(/[\p{Cc}\u2028]/u);
      expect(body).not.toContain('{{link}}');
    }),
    { seed: 8 },
  );
});
