import { expect, test } from 'vitest';
import { googleError } from '../fakes/google.ts';
import { at, copyId, days, LISTS, useGoogleCalendar, WRITES } from './support.ts';

const { app, google, calendar, wait, sync, connected } = await useGoogleCalendar();

const FAIR = { title: 'Fair', startDate: '2027-03-05' };
const BRIEFING = {
  title: 'Briefing',
  startDate: '2027-03-01',
  startTime: '07:00',
  rule: 'FREQ=WEEKLY;UNTIL=20270329',
};

/** Further turns change nothing on either side. */
async function expectRest() {
  const state = async () => [
    google.callsTo(WRITES).length,
    await app.db.calendarEvent.aggregate({ _sum: { version: true } }),
  ];
  const before = await state();
  await sync();
  await sync();
  expect(await state()).toEqual(before);
  expect(await app.db.googleEventLink.count({ where: { isStale: true } })).toBe(0);
}

test('events go both ways, and what comes from Google is private', async () => {
  const { api, there, agenda, items, edit } = await connected();
  const admin = await connected('admin', 'boss@example.com');
  const fair = await api.calendar.create.mutate({ ...FAIR, description: 'Bring <b>flyers</b>' });
  await api.calendar.create.mutate({ title: 'Long ago', startDate: '2026-01-05' });
  const dentist = there.add({
    summary: 'Dentist',
    start: at('2027-03-02T01:00:00Z'),
    end: at('2027-03-02T02:00:00Z'),
  });
  there.add({ summary: 'Leave', ...days('2027-04-10', '2027-04-15'), description: 'One<br>Two &amp; three' });
  there.add({ summary: 'Old', ...days('2020-04-10', '2020-04-11') });
  there.add({ summary: 'Home', eventType: 'workingLocation', ...days('2027-03-03', '2027-03-04') });
  await sync();

  expect(await agenda()).toEqual(['03-02 09:00 Dentist', '03-05 Fair', '04-10 Leave']);
  const leave = await api.calendar.get.query({
    id: (await items()).find(({ title }) => title === 'Leave').id,
  });
  expect(leave).toMatchObject({ endDate: '2027-04-14', isPrivate: true, description: 'One\nTwo & three' });
  expect(there.events()).toHaveLength(5);
  expect(there.get(copyId(fair.id))).toMatchObject({
    ...days('2027-03-05', '2027-03-06'),
    description: 'Bring &lt;b&gt;flyers&lt;/b&gt;',
  });
  expect(await admin.agenda()).toEqual(['03-05 Fair']);
  expect(admin.there.events()).toEqual([]);
  expect(JSON.stringify(await app.db.event.findMany({ select: { data: true } }))).not.toContain('Dentist');
  await expectRest();

  // A colleague who is invited in Google sees the shared event once.
  admin.there.add(there.get(copyId(fair.id)));
  const attendees = [{ email: 'guest@example.com' }];
  there.edit(copyId(fair.id), { attendees });
  await edit(fair.id, { startTime: '10:00', endTime: '11:30', isPrivate: false });
  await api.calendar.remove.mutate({ id: leave.id });
  there.remove(dentist);
  await sync();
  expect(await agenda()).toEqual(['03-05 10:00 Fair']);
  expect(await admin.agenda()).toEqual(['03-05 10:00 Fair']);
  expect(there.get(copyId(fair.id))).toMatchObject({ attendees, end: at('2027-03-05T11:30:00+08:00') });
  expect(there.events().map(({ summary }) => summary)).toEqual(['Old', 'Home', 'Fair']);
  await expectRest();

  await api.calendar.restore.mutate({ id: leave.id });
  there.edit(dentist, { status: 'confirmed' });
  await edit(fair.id, { status: 'cancelled' });
  await sync();
  expect(await agenda()).toEqual(['03-02 09:00 Dentist', '03-05 10:00 Fair', '04-10 Leave']);
  expect(there.events().map(({ summary }) => summary)).toEqual(['Dentist', 'Leave', 'Old', 'Home']);
  await expectRest();
});

test('a series goes out with its exceptions, which can then change on either side', async () => {
  const { api, there, agenda, edit } = await connected();
  const { id } = await api.calendar.create.mutate(BRIEFING);
  await api.calendar.remove.mutate({ id, occurrence: '2027-03-15T07:00:00' });
  await edit(id, { occurrence: '2027-03-08T07:00:00', startDate: '2027-03-09' });
  google.next(/^PATCH/, googleError(429, 'rateLimitExceeded'));
  await sync();
  await sync();
  const on = (day: string) => `${copyId(id)}_202703${day}T230000Z`;
  expect(there.get(copyId(id)).recurrence).toEqual([
    'RRULE:FREQ=WEEKLY;UNTIL=20270329T155959Z',
    'EXDATE;TZID=Asia/Manila:20270315T070000',
  ]);
  expect(there.get(on('07')).start).toEqual(at('2027-03-09T07:00:00+08:00'));
  await expectRest();

  there.remove(on('21'));
  there.edit(on('28'), { summary: 'Last briefing' });
  await wait();
  await api.calendar.remove.mutate({ id, occurrence: '2027-03-08T07:00:00' });
  await sync();
  expect(await agenda()).toEqual(['03-01 07:00 Briefing', '03-29 07:00 Last briefing']);
  expect(there.get(on('07')).status).toBe('cancelled');
  await expectRest();

  await edit(id, { startTime: '08:00' });
  await sync();
  expect(there.get(copyId(id)).recurrence).toContain('EXDATE;TZID=Asia/Manila:20270322T080000');
  expect(there.get(`${copyId(id)}_20270329T000000Z`).summary).toBe('Last briefing');
  await expectRest();
});

test('a series from Google keeps its zone, whatever the order of the pages', async () => {
  const { there, agenda, items, edit } = await connected();
  const [start, end] = ['09', '10'].map((hour) => at(`2027-03-07T${hour}:00:00`, 'America/New_York'));
  const call = there.add({ summary: 'Call', start, end, recurrence: ['RRULE:FREQ=WEEKLY;COUNT=3'] });
  there.edit(`${call}_20270321T130000Z`, { summary: 'Review' });
  const rent = there.add({
    summary: 'Rent',
    ...days('2027-02-01', '2027-02-02'),
    recurrence: ['RRULE:FREQ=MONTHLY'],
  });
  there.remove(`${rent}_20270301`);
  there.edit(call, { location: 'Online' });
  const originalStartTime = { date: '2027-04-02' };
  const lone = { id: 'other_20270402', recurringEventId: 'other', originalStartTime };
  there.add({ ...lone, summary: 'Guest', ...days('2027-04-02', '2027-04-03') });
  await sync();
  expect(await agenda()).toEqual([
    '03-07 22:00 Call',
    '03-14 21:00 Call',
    '03-21 21:00 Review',
    '04-01 Rent',
    '04-02 Guest',
  ]);
  expect(google.callsTo(WRITES)).toEqual([]);

  const { id, occurrence } = (await items()).find(({ title }) => title === 'Rent');
  await edit(id, { occurrence, startTime: '09:00' });
  await sync();
  expect(there.get(`${rent}_20270401`).start).toEqual(at('2027-04-01T09:00:00+08:00'));
  await expectRest();
});

test('of two edits the later wins, and a deletion is an edit', async () => {
  const { api, there, edit, agenda } = await connected();
  const ids: string[] = [];
  for (const day of '123456')
    ids.push((await api.calendar.create.mutate({ ...FAIR, startDate: `2027-03-0${day}` })).id);
  await sync();
  const copies = ids.map(copyId);
  there.edit(copies[0], { summary: 'Earlier', location: 'Pasay' });
  there.remove(copies[2]);
  there.edit(copies[4], { summary: 'Earlier' });
  for (const id of ids.slice(0, 4)) await edit(id, { title: 'Ours' });
  for (const id of ids.slice(4)) await api.calendar.remove.mutate({ id });
  await wait();
  there.edit(copies[1], { summary: 'Later' });
  there.remove(copies[3]);
  there.edit(copies[5], { summary: 'Later' });
  await sync();

  const expected = ['03-01 Ours', '03-02 Later', '03-03 Ours', '03-06 Later'];
  expect(await agenda()).toEqual(expected);
  expect(
    there
      .events()
      .map(({ start, summary }) => `${start.date.slice(5)} ${summary}`)
      .toSorted(),
  ).toEqual(expected);
  expect(await api.calendar.get.query({ id: ids[0] })).toMatchObject({ location: 'Pasay' });
  await expectRest();
});

test('a lost answer makes no second event and undoes no edit', async () => {
  const { api, there, edit } = await connected();
  const { id } = await api.calendar.create.mutate(FAIR);
  google.next(/^POST .*events/, 'lose the answer');
  await sync();
  await sync();
  google.next(/^PUT/, 'lose the answer');
  await edit(id, { title: 'Expo' });
  await sync();
  await edit(id, { title: 'Fair' });
  google.next(/^PUT/, googleError(412, 'conditionNotMet'));
  await sync();
  expect(there.events()).toMatchObject([{ summary: 'Fair' }]);

  // With the pairs forgotten, as after restoring a backup, the insert meets a 409.
  await app.db.googleCalendar.deleteMany();
  await sync();
  expect(google.callsTo(/^POST .*events/)).toHaveLength(2);
  expect(there.events()).toHaveLength(1);
  expect(await app.db.calendarEvent.count()).toBe(1);
  await expectRest();
});

test('a full resync, even when cut short, duplicates nothing and loses nothing', async () => {
  const { api, there, agenda, edit } = await connected();
  const { id } = await api.calendar.create.mutate(FAIR);
  const theirs = 'ABCDE'
    .split('')
    .map((summary) => there.add({ summary, ...days('2027-03-09', '2027-03-10') }));
  await sync();
  there.forget(theirs[0]);
  there.edit(theirs[1], { summary: 'B2' });
  await edit(id, { title: 'Expo' });
  calendar.expireSyncTokens();
  const pass = { holdUntil: Promise.resolve() };
  google.next(LISTS, pass, pass, pass, googleError(503, 'backendError', 'Backend Error'));
  await sync();
  expect(await agenda()).toHaveLength(6);
  expect(await api.googleCalendar.status.query()).toMatchObject({
    problem: 'Google Calendar API error: Backend Error',
  });
  await sync();
  expect(await agenda()).toEqual(['03-05 Expo', '03-09 B2', '03-09 C', '03-09 D', '03-09 E']);
  expect(there.get(copyId(id)).summary).toBe('Expo');
  expect(await api.googleCalendar.status.query()).toMatchObject({ problem: null, isSyncing: false });
  await expectRest();
});

test('it renews access, backs off when told to, and one bad event holds up no other', async () => {
  const { api, there, agenda } = await connected();
  there.add({ summary: 'Odd', ...days('2027-03-09', '2027-03-10'), recurrence: ['RRULE:FREQ=SOMETIMES'] });
  there.add({ summary: `\u0000${'x'.repeat(300)}`, ...days('2027-03-09', '2027-03-10') });
  await api.calendar.create.mutate(FAIR);
  await api.calendar.create.mutate({ ...FAIR, title: 'Expo' });
  google.expireAccessTokens();
  google.next(
    /^POST .*events/,
    googleError(403, 'rateLimitExceeded'),
    googleError(403, 'forbidden', 'Not yours'),
  );
  await sync();
  const calls = google.calls.length;
  await sync(0.5);
  expect(google.calls).toHaveLength(calls);
  await sync(0.5);
  expect(await agenda()).toHaveLength(3);
  expect(there.events()).toHaveLength(3);
  const { stuck } = await api.googleCalendar.status.query();
  expect(stuck.items.map(({ problem }) => problem)).toEqual([
    expect.stringContaining('FREQ=SOMETIMES'),
    expect.stringContaining('Not yours'),
  ]);
  await expectRest();

  await wait();
  await api.googleCalendar.syncNow.mutate();
  await app.work();
  expect(there.events()).toHaveLength(4);
  expect((await api.googleCalendar.status.query()).stuck.total).toBe(1);
});

test('Google is no way round the permission to delete a shared event', async () => {
  const { api, there, agenda } = await connected('staff');
  await app.db.rolePermission.deleteMany({ where: { role: 'staff', permission: 'operations:delete' } });
  const { id } = await api.calendar.create.mutate(FAIR);
  await sync();
  there.remove(copyId(id));
  await sync();
  expect(await agenda()).toEqual(['03-05 Fair']);
  expect(there.events()).toHaveLength(1);
});

test('disconnecting revokes the grant, and connecting again carries on', async () => {
  const { api, there, agenda, connect, user } = await connected();
  await api.calendar.create.mutate(FAIR);
  const imported = await api.calendar.create.mutate({ ...FAIR, title: 'From a file' });
  await app.db.calendarEvent.update({
    where: { id: imported.id, ownerId: user.id },
    data: { uid: 'abcde@google.com' },
  });
  there.add({
    id: 'abcde',
    summary: 'Renamed',
    ...days('2027-03-05', '2027-03-06'),
    recurrence: ['RRULE:FREQ=YEARLY'],
  });
  there.add({ summary: 'Dentist', ...days('2027-03-09', '2027-03-10') });
  await sync();
  await api.google.disconnectCalendar.mutate();
  await app.work();
  expect(google.isGranted('ana@example.com')).toBe(false);
  await expect(api.googleCalendar.syncNow.mutate()).rejects.toThrow('Google Calendar not authenticated');

  await connect();
  await sync();
  expect(await agenda()).toEqual(['03-05 Fair', '03-05 Renamed', '03-09 Dentist']);
  expect(there.events()).toHaveLength(3);
  await connect('work@example.com');
  await sync();
  const sent = calendar.of('work@example.com').events();
  expect(sent.map(({ summary }) => String(summary)).toSorted()).toEqual(['Fair', 'Renamed']);
});
