import { expect, test } from 'vitest';
import { days, useGoogleCalendar, WRITES } from './support.ts';

const { app, google, calendar, sync, connected } = await useGoogleCalendar();

const titles = (there) =>
  there
    .events()
    .map(({ summary }) => summary)
    .toSorted();

test('a birthday goes to the client’s owner, and leaves with the client', async () => {
  const { api, user, there, agenda } = await connected('admin');
  const colleague = await connected('staff', 'ben@example.com');
  const ids: string[] = [];
  for (const name of ['Ana', 'Bea', 'Cora', 'Dina'])
    ids.push(
      (await api.clients.create.mutate({ name: `${name} Abad`, birthday: '1992-02-29', ownerId: user.id }))
        .id,
    );
  await api.birthdays.run.mutate();
  google.next(/^POST .*events/, 'lose the answer');
  await sync();
  await sync();
  expect(there.events()).toHaveLength(4);
  expect(there.events()[0]).toMatchObject({
    ...days('2000-02-29', '2000-03-01'),
    recurrence: ['RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1'],
    visibility: 'private',
    reminders: {
      useDefault: false,
      overrides: [
        { method: 'email', minutes: 1440 },
        { method: 'popup', minutes: 60 },
      ],
    },
  });
  expect(JSON.parse(google.callsTo(WRITES)[0].body.toString()).start.timeZone).toBe('Asia/Manila');
  expect(colleague.there.events()).toEqual([]);
  await colleague.api.googleCalendar.setBirthdays.mutate({ birthdays: 'all' });
  await sync();
  expect(colleague.there.events()).toHaveLength(4);
  expect(await agenda()).toEqual([]);

  await api.calendar.create.mutate({ title: 'Lunch with Dina Abad', startDate: '2027-03-05' });
  await sync();
  await api.clients.trash.mutate({ id: ids[1] });
  await api.clients.merge.mutate({ keepId: ids[0], mergeId: ids[2] });
  await api.privacy.erase.mutate({ type: 'client', id: ids[3] });
  // The first is gone already, which Google answers with a 410.
  there.remove(there.events().find(({ summary }) => summary.startsWith('Bea')).id);
  await sync();
  expect(titles(there)).toEqual(['Ana Abad’s birthday', expect.stringMatching(/^Lunch with (?!Dina)/)]);
  expect(titles(colleague.there)).toEqual(['Ana Abad’s birthday']);

  await api.trash.restore.mutate({ type: 'client', id: ids[1] });
  const { version } = await api.clients.get.query({ id: ids[0] });
  await api.clients.update.mutate({ id: ids[0], version, birthday: '--12-31' });
  await api.birthdays.run.mutate();
  await colleague.api.googleCalendar.setBirthdays.mutate({ birthdays: 'none' });
  await sync();
  expect(titles(there)).toContain('Bea Abad’s birthday');
  expect(there.events().find(({ summary }) => summary.startsWith('Ana'))).toMatchObject({
    ...days('2000-12-31', '2001-01-01'),
    recurrence: ['RRULE:FREQ=YEARLY'],
  });
  expect(colleague.there.events()).toEqual([]);
  expect((await api.googleCalendar.status.query()).stuck.total).toBe(0);
});

test('many birthdays wait for the switch, then go in batches with a rest between', async () => {
  const { api, user, there } = await connected('admin');
  calendar.setPageSize(250);
  const client = (name: string) => ({
    name,
    sortName: name,
    searchText: name,
    birthday: '--06-12',
    ownerId: user.id,
  });
  const data = Array.from({ length: 120 }, (_, n) => ({
    ...client(`Client ${n}`),
    createdAt: app.clock.now(),
  }));
  await app.db.client.createMany({ data });
  await api.birthdays.run.mutate();
  await api.birthdays.switch.mutate({ name: 'calendarSync', on: false });
  await sync();
  expect(there.events()).toEqual([]);

  await api.birthdays.switch.mutate({ name: 'calendarSync', on: true });
  await sync();
  await sync(0.2);
  expect(there.events()).toHaveLength(99);
  expect(await api.googleCalendar.status.query()).toMatchObject({ isSyncing: true });
  await sync(0.05);
  expect(there.events()).toHaveLength(120);
  expect(google.callsTo(WRITES)).toHaveLength(120);
});
