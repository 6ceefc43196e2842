import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import nodeIcal from 'node-ical';
import { afterEach, expect, test, vi } from 'vitest';
import { readIcs } from '#server/features/calendar-files/read-ics.ts';
import { AppError } from '#server/platform/errors.ts';
import { writeCalendar } from '#server/platform/ical.ts';
import { cleanCell } from '#server/platform/tables/decode.ts';
import { MAX_CALENDAR_BYTES } from '#shared/features/calendar-files.ts';
import { placesHolding } from '#tests/privacy/everywhere.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';
import { makeInvoice } from '#tests/support/sales.ts';
import { calendar, event, MIXED } from './files.ts';

const app = useApp();
afterEach(() => vi.unstubAllEnvs());

async function send(user: Browser, file: string | Buffer, step = 'import') {
  const headers = { 'content-type': 'application/octet-stream' };
  const url = `/files/calendar/${step}`;
  return (await user.request({ method: 'POST', url, headers, payload: Buffer.from(file) })).json();
}

const exported = async (user: Browser) =>
  (await user.request({ method: 'POST', url: '/files/calendar/export' })).body;
const verdicts = ({ rows }) =>
  rows.map(({ outcome, title, note }) => [outcome, title, note].filter(Boolean).join(' | '));

async function shown({ api }: Browser, from = '2027-03-01', to = '2027-12-31') {
  const { items } = await api.calendar.window.query({ from, to, layers: ['events'] });
  return items.map(
    (item) =>
      `${item.startDate.slice(5)} ${item.startTime ?? `to ${item.endDate.slice(5)}`} ${item.title}${item.status === 'confirmed' ? '' : ` (${item.status})`}`,
  );
}

test('a file from many programs lands at Manila times in any process zone, once, and survives an export', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const agent = await app.as('staff');
  const preview = await send(agent, MIXED, 'preview');
  expect(await shown(agent)).toEqual([]);
  expect(await send(agent, MIXED)).toEqual(preview);
  expect(verdicts(preview).filter((row) => row.startsWith('left_out'))).toEqual([
    'left_out | Nowhere | Its time zone, "Atlantis/Deep", is not known.',
    'left_out | Leap | "20270229T090000" is not a date between 1900 and 2199.',
    'left_out | Backwards | It ends before it starts.',
    'left_out | Sometimes | Its repeat rule, "FREQ=SOMETIMES", cannot be read.',
    'left_out | Undated | It has no start.',
    'left_out | Buy stamps | It is a to-do, not an event.',
    'left_out | Old briefing | The file has it twice, and the newer one is used.',
    'left_out | Called off | It is cancelled.',
  ]);
  const expected = [
    '03-04 22:00 New York call',
    '03-05 09:00 Floating',
    '03-06 to 03-07 Travel fair',
    '03-08 07:30 Perhaps, in Parañaque; bring C:\\new (tentative)',
    '03-09 10:00 Briefing',
    '03-12 23:00 New York call, moved',
    '03-18 21:00 New York call',
    '04-01 21:00 Skipped (cancelled)',
    '04-08 21:00 New York call',
    '07-01 16:00 London',
    '07-02 15:00 Own zone',
    '08-01 to 08-01 Stock take',
    '08-08 to 08-08 Stock take',
  ];
  expect(await shown(agent)).toEqual(expected);

  const wide = Buffer.from(`\ufeff${MIXED}`, 'utf16le');
  const splitLetter = Buffer.from(
    Buffer.from(MIXED).toString('latin1').replace('\xc3', '\xc3\r\n '),
    'latin1',
  );
  const file = await exported(agent);
  for (const same of [MIXED, `\ufeff${MIXED.replaceAll('\r\n', '\n')}`, wide, splitLetter, file])
    expect((await send(agent, same)).counts).toMatchObject({ added: 0, updated: 0, unchanged: 8 });

  await app.db.calendarEvent.deleteMany();
  expect((await send(agent, file)).counts.added).toBe(8);
  expect(await shown(agent)).toEqual(expected);
});

test('a newer version updates an event, while an older one, an edit made here and a deletion are respected', async () => {
  const [agent, colleague] = [await app.as('staff'), await app.as('staff')];
  const version = (sequence: number, title: string, more = '') =>
    calendar(
      event('v', title, `SEQUENCE:${sequence}`, 'DTSTART:20270302T010000Z', 'RRULE:FREQ=DAILY;COUNT=2', more),
    );
  await Promise.all([send(agent, version(1, 'First')), send(colleague, version(1, 'First'))]);
  expect((await send(agent, version(2, 'Second'))).counts.updated).toBe(1);
  expect(verdicts(await send(agent, version(1, 'First')))[0]).toContain('The calendar has a newer version.');
  const oneDate = calendar(event('v', 'Later', 'RECURRENCE-ID:20270303T010000Z', 'DTSTART:20270303T050000Z'));
  expect((await send(agent, oneDate)).counts.updated).toBe(1);
  expect(await shown(agent)).toEqual(['03-02 09:00 Second', '03-03 13:00 Later']);

  await send(agent, version(3, 'Third'));
  const stale = await exported(agent);
  await app.travelTo('2027-03-01T02:05:00Z');
  const { id, version: loaded } = await app.db.calendarEvent.findFirstOrThrow();
  await agent.api.calendar.update.mutate({ id, version: loaded, title: 'Ours' });
  expect(verdicts(await send(agent, version(3, 'Third')))[0]).toContain('The changes made here are kept.');
  expect((await send(agent, stale)).counts.updated).toBe(0);
  await send(agent, version(4, 'Off', 'STATUS:CANCELLED'));
  expect(await shown(agent)).toEqual(['03-02 09:00 Off (cancelled)', '03-03 09:00 Off (cancelled)']);
  await agent.api.calendar.remove.mutate({ id });
  expect(verdicts(await send(agent, version(5, 'Back')))[0]).toContain('It was deleted here.');

  await send(agent, calendar(event('own', 'Dentist', 'DTSTART:20270310T090000')), 'import?private=true');
  expect([await shown(agent), await shown(colleague)]).toEqual([['03-10 09:00 Dentist'], []]);
});

test('the database answers others while a long file is being imported', async () => {
  const events = Array.from({ length: 100 }, (_, n) => event(`n${n}`, 'Call', 'DTSTART:20270305T090000'));
  const importing = send(await app.as('staff'), calendar(...events));
  const progress = { done: false, counts: new Set<number>() };
  void importing.finally(() => (progress.done = true));
  while (!progress.done) {
    progress.counts.add(await app.db.calendarEvent.count());
    await setImmediate();
  }
  expect((await importing).counts.added).toBe(100);
  expect([...progress.counts].some((count) => count > 0 && count < 100)).toBe(true);
});

test('what is not a calendar, or too much of one, is refused by name, and absurd rules are capped', async () => {
  const agent = await app.as('staff');
  const refusals: [string | Buffer, string][] = [
    ['', 'is empty'],
    ['name,email\nLuz,luz@example.com', 'is not a calendar'],
    ['%PDF-1.7', 'is not a calendar'],
    ['PK\x03\x04', 'zip archive'],
    [Buffer.alloc(MAX_CALENDAR_BYTES + 1, 'a'), 'limit of 5 MB'],
    [calendar(event('a', 'A').repeat(5001)), 'more than 5,000 events'],
  ];
  for (const [file, cause] of refusals) expect((await send(agent, file)).error.message).toContain(cause);

  const absurd = calendar(
    event('s', 'Tick', 'DTSTART:19700101T000000Z', 'RRULE:FREQ=SECONDLY'),
    event(
      'n',
      'x'.repeat(500),
      'DTSTART:19700101T000000Z',
      'RRULE:FREQ=DAILY;COUNT=9;BYMONTH=2;BYMONTHDAY=30',
    ),
  ).replace('END:VCALENDAR', 'BEGIN:VEVENT\r\nSUMMARY:Half');
  expect((await send(agent, absurd)).rows.map(({ note }) => note)).toEqual([
    'The file breaks off in the middle of it.',
    'It repeats.',
    'It repeats. Its title is cut at 200 characters.',
  ]);
  const { items, capped } = await agent.api.calendar.window.query({
    from: '2027-03-01',
    to: '2027-03-31',
    layers: ['events'],
  });
  expect([items.length, capped.length]).toEqual([500, 1]);
});

test('another program reads the export: a trip ends the day after its last, and a removed Monday stays out', async () => {
  const agent = await app.as('staff');
  await agent.api.trips.create.mutate({ name: 'Kyoto', startDate: '2027-04-10', endDate: '2027-04-14' });
  const { id } = await agent.api.calendar.create.mutate({
    title: 'Huddle',
    startDate: '2027-03-01',
    startTime: '07:00',
    rule: 'FREQ=WEEKLY;BYDAY=MO;UNTIL=20270329',
  });
  await agent.api.calendar.remove.mutate({ id, occurrence: '2027-03-15T07:00:00' });
  const file = await exported(agent);

  expect(file).toContain('DTSTART;VALUE=DATE:20270410\r\nDTEND;VALUE=DATE:20270415\r\nSUMMARY:Kyoto');
  const huddle = Object.values(nodeIcal.sync.parseICS(file)).find(({ summary }) => summary === 'Huddle');
  const mondays = nodeIcal.expandRecurringEvent(huddle, {
    from: new Date('2027-02-01'),
    to: new Date('2027-05-01'),
  });
  expect(mondays.map(({ start }) => start.getTime())).toEqual(
    ['01', '08', '22', '29'].map((day) => Date.parse(`2027-03-${day}T07:00+08:00`)),
  );
  expect((await send(agent, file)).counts).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
});

test('a feed shows what its user may see now, has no amounts, keeps its token secret, and can be ended', async () => {
  const [manager, other] = [await app.as('manager'), await app.as('staff')];
  const { number } = await makeInvoice(manager.api);
  await other.api.calendar.create.mutate({ title: 'Fair', startDate: '2027-03-03' });
  await other.api.calendar.create.mutate({ title: 'Dentist', startDate: '2027-03-03', isPrivate: true });
  await other.api.tasks.create.mutate({ title: 'Theirs', dueDate: '2027-03-03' });
  await manager.api.tasks.create.mutate({ title: 'Mine', dueDate: '2027-03-03' });
  const subscribe = async () => new URL((await manager.api.calendarFeed.create.mutate()).url).pathname;
  const read = (url: string) => app.visitor().request({ url });
  const become = (data: object) => app.db.user.update({ where: { id: manager.user.id }, data });

  const replaced = await subscribe();
  const path = await subscribe();
  const { body, headers } = await read(path);
  expect(headers['content-type']).toContain('text/calendar');
  for (const part of ['SUMMARY:Fair', 'Task: Mine', `Payment due: ${number}`, 'Christmas'])
    expect(body).toContain(part);
  expect(body).not.toMatch(/Dentist|Theirs|₱|100\\?,000/);
  expect((await read(replaced)).statusCode).toBe(404);
  expect((await manager.api.calendarFeed.status.query()).feed.lastReadAt).toBe('2027-03-01T02:00:00.000Z');
  const token = path.split('/').at(-2);
  expect(app.logLines.join()).not.toContain(token);
  expect(await placesHolding(app, token)).toEqual([]);

  await become({ roles: ['staff'] });
  expect((await read(path)).body).toContain('Fair');
  expect((await read(path)).body).not.toContain(number);
  await become({ roles: ['accountant'] });
  expect((await read(path)).body).not.toContain('VEVENT');
  await become({ roles: ['staff'], deactivatedAt: app.clock.now() });
  expect((await read(path)).statusCode).toBe(404);
  await become({ deactivatedAt: null });
  await manager.api.calendarFeed.revoke.mutate();
  expect((await read(path)).statusCode).toBe(404);
  const last = await subscribe();
  await manager.api.profile.changePassword.mutate({
    currentPassword: PASSWORD,
    password: 'another long phrase here',
  });
  expect((await read(last)).statusCode).toBe(404);
});

test('any text is written in short lines and read back, and a damaged file never breaks the reader', async () => {
  const text = fc.string({ unit: fc.constantFrom(...Array.from('an ;,:"\\\n\rñ日🌴')), maxLength: 120 });
  await fc.assert(
    fc.asyncProperty(text, async (description) => {
      const when = { firstDay: '2027-04-10', lastDay: '2027-04-10' } as const;
      const file = writeCalendar('Test', [{ uid: 'a', title: 'A', description, when }], app.clock.now());
      expect(file.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
      const { events } = await readIcs(Buffer.from(file), 2027);
      expect(events[0].main.series.description ?? '').toBe(cleanCell(description));
    }),
    { seed: 7, numRuns: 150 },
  );
  const damage = fc.tuple(
    fc.nat(MIXED.length),
    fc.nat(30),
    fc.constantFrom('', '9', ':', ';', '"', '\n', 'Z'),
  );
  await fc.assert(
    fc.asyncProperty(damage, async ([at, length, put]) => {
      const file = MIXED.slice(0, at) + put + MIXED.slice(at + length);
      const read = await readIcs(Buffer.from(file), 2027).catch((error) => error);
      if (read instanceof AppError) return;
      const kept = read.events.flatMap(({ main, changes }) => (main ? [main, ...changes] : changes));
      expect(kept.length + read.leftOut.length).toBe(file.match(/^BEGIN:(VEVENT|VTODO)\r?$/gm).length);
    }),
    { seed: 7, numRuns: 150 },
  );
});
