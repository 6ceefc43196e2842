import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { DUE_DATE, makeInvoice, payment } from '#tests/support/sales.ts';

const app = useApp();

const MARCH = { from: '2027-03-01', to: '2027-04-30' };
const MONDAYS = {
  title: 'Briefing',
  startDate: '2027-03-01',
  startTime: '07:00',
  rule: 'FREQ=WEEKLY;BYDAY=MO;UNTIL=20270329',
};
const monday = (day: string) => `2027-03-${day}T07:00:00`;

async function shown(api: Api, layer = 'events', window = MARCH) {
  const { items } = await api.calendar.window.query({ ...window, layers: [layer] });
  return items.map(({ startDate, startTime, title }) =>
    [startDate.slice(5), startTime, title].filter(Boolean).join(' '),
  );
}

test('Mondays at 07:00 from Mar 01 to Mar 29, with Mar 15 removed', async () => {
  const { api } = await app.as('staff');
  const { id } = await api.calendar.create.mutate(MONDAYS);
  await api.calendar.remove.mutate({ id, occurrence: monday('15') });
  expect(await shown(api)).toEqual(
    ['03-01', '03-08', '03-22', '03-29'].map((day) => `${day} 07:00 Briefing`),
  );
  expect(await app.db.calendarEvent.findUnique({ where: { id } })).toMatchObject({
    rule: 'FREQ=WEEKLY;UNTIL=20270329T155959Z;BYDAY=MO',
    exdates: [monday('15')],
  });
  expect((await refusal(api.calendar.remove.mutate({ id, occurrence: monday('15') }))).reason).toBe(
    'NOT_FOUND',
  );
});

test('a series that begins a week sooner keeps its end and its removed day', async () => {
  const { api } = await app.as('staff');
  const { id } = await api.calendar.create.mutate({ ...MONDAYS, startDate: '2027-03-08' });
  await api.calendar.remove.mutate({ id, occurrence: monday('15') });
  await api.calendar.update.mutate({ ...MONDAYS, id, version: 2, startTime: '08:00' });
  expect(await shown(api)).toEqual(
    ['03-01', '03-08', '03-22', '03-29'].map((day) => `${day} 08:00 Briefing`),
  );
});

test('one occurrence, the following ones and all of them are edited, and exceptions go along', async () => {
  const { api } = await app.as('staff');
  const { id } = await api.calendar.create.mutate({ ...MONDAYS, rule: 'FREQ=WEEKLY;BYDAY=MO;COUNT=5' });
  await api.calendar.update.mutate({
    id,
    version: 1,
    occurrence: monday('08'),
    title: 'Visas',
    startDate: '2027-04-20',
  });
  await api.calendar.remove.mutate({ id, occurrence: monday('15') });
  expect(await shown(api, 'events', { from: '2027-04-20', to: '2027-04-20' })).toEqual(['04-20 07:00 Visas']);
  expect((await refusal(api.calendar.update.mutate({ id, version: 1, title: 'Late' }))).reason).toBe(
    'STALE_VERSION',
  );

  const all = { scope: 'all', title: 'Huddle', startDate: '2027-03-23', startTime: '09:00' } as const;
  const moved = await api.calendar.update.mutate({ id, version: 3, occurrence: monday('22'), ...all });
  expect(moved).toMatchObject({ endTime: '10:00', occurrence: '2027-03-23T09:00:00' });
  const { occurrence, version } = moved;
  const rest = await api.calendar.update.mutate({
    id,
    version,
    occurrence,
    scope: 'following',
    title: 'Stand-up',
    startTime: null,
  });
  expect(rest.id).not.toBe(id);
  expect(await shown(api)).toEqual([
    '03-02 09:00 Huddle',
    '03-23 Stand-up',
    '03-30 Stand-up',
    '04-20 07:00 Visas',
  ]);

  await api.calendar.remove.mutate({ id: rest.id, occurrence: '2027-03-30T00:00:00', scope: 'following' });
  expect(await api.calendar.remove.mutate({ id: rest.id, occurrence: rest.occurrence })).toEqual({
    trashed: true,
  });
  await api.calendar.remove.mutate({ id });
  expect(await shown(api)).toEqual([]);
  await api.calendar.restore.mutate({ id: rest.id });
  expect(await shown(api)).toEqual(['03-23 Stand-up']);
  const log = await app.db.event.findMany({ where: { recordId: rest.id }, orderBy: { id: 'asc' } });
  expect(log.map(({ type }) => type)).toEqual([
    'event.created',
    'event.updated',
    'event.trashed',
    'event.restored',
  ]);
});

test('a monthly series moves to its new weekday, and one that cannot is refused', async () => {
  const { api } = await app.as('staff');
  const { id } = await api.calendar.create.mutate({
    title: 'Review',
    startDate: '2027-03-09',
    rule: 'FREQ=MONTHLY;BYDAY=2TU;UNTIL=20270413',
  });
  await api.calendar.update.mutate({
    id,
    version: 1,
    occurrence: '2027-04-13T00:00:00',
    scope: 'all',
    startDate: '2027-04-16',
  });
  expect(await shown(api)).toEqual(['03-19 Review', '04-16 Review']);
  await api.calendar.update.mutate({ id, version: 2, rule: 'FREQ=MONTHLY;BYMONTHDAY=5,19' });
  const refused = await refusal(api.calendar.update.mutate({ id, version: 3, startDate: '2027-03-20' }));
  expect(refused.reason).toBe('SERIES_CANNOT_MOVE');
});

test('a private event is its owner’s alone, and bad input is refused beside its field', async () => {
  const [{ api }, { api: admin }] = [await app.as('staff'), await app.as('admin')];
  const once = { title: 'Dentist', startDate: '2027-03-05' };
  const { id } = await api.calendar.create.mutate({ ...once, isPrivate: true });
  expect([await shown(api), await shown(admin)]).toEqual([['03-05 Dentist'], []]);
  for (const call of [() => admin.calendar.get.query({ id }), () => admin.calendar.remove.mutate({ id })])
    expect((await refusal(call())).reason).toBe('NOT_FOUND');
  expect((await app.db.event.findFirstOrThrow({ where: { recordId: id } })).data).toEqual({});

  await api.calendar.update.mutate({ id, version: 1, isPrivate: false });
  expect(
    (await refusal(admin.calendar.update.mutate({ id, version: 2, isPrivate: true }))).fields,
  ).toHaveProperty('isPrivate');
  for (const [field, bad] of [
    ['endDate', { endDate: '2027-03-04' }],
    ['endTime', { startTime: '10:00', endTime: '09:00' }],
    ['rule', { rule: 'FREQ=DAILY;UNTIL=20270101' }],
    ['rule', { rule: 'every day' }],
  ] as const)
    expect((await refusal(api.calendar.create.mutate({ ...once, ...bad }))).fields).toHaveProperty(field);
});

test('dense series are capped by name, and crowd out nothing else', async () => {
  const { api } = await app.as('staff');
  for (let n = 0; n < 5; n++)
    await api.calendar.create.mutate({
      title: 'Tick',
      startDate: '1900-01-01',
      startTime: '00:00',
      endTime: '00:00',
      rule: 'FREQ=SECONDLY',
    });
  await api.calendar.create.mutate({ ...MONDAYS, rule: 'FREQ=WEEKLY' });
  const { items, capped } = await api.calendar.window.query({ ...MARCH, layers: ['events'] });
  expect([items.length, items.filter(({ title }) => title === 'Briefing').length]).toEqual([2000, 9]);
  expect(capped[0]).toContain('“Tick” repeats too often to show in full: only the first 500');
});

test('birthdays are summed up, keep February 29 on the 28th, and are not doubled by their events', async () => {
  const { api } = await app.as('staff');
  const leap = await api.clients.create.mutate({ name: 'Lea Yap', birthday: '1996-02-29' });
  for (const name of ['Ana', 'Ben', 'Cora']) await api.clients.create.mutate({ name, birthday: '--02-27' });
  const { id } = await api.calendar.create.mutate({
    title: 'Birthday',
    startDate: '2027-02-28',
    clientId: leap.id,
  });
  await app.db.calendarEvent.update({ where: { id }, data: { isBirthday: true } });
  const february = (year: number) => ({ from: `${year}-02-26`, to: `${year}-03-01` });
  expect(await shown(api, 'birthdays', february(2027))).toEqual([
    '02-27 3 birthdays',
    '02-28 Lea Yap’s birthday',
  ]);
  expect(await shown(api, 'birthdays', february(2028))).toEqual([
    '02-27 3 birthdays',
    '02-29 Lea Yap’s birthday',
  ]);
  expect(await shown(api, 'events', february(2027))).toEqual([]);
  expect((await api.calendar.birthdays.query({ day: '2027-02-27' })).clients.map(({ name }) => name)).toEqual(
    ['Ana', 'Ben', 'Cora'],
  );
});

test('trips and tasks show for agents, and what is still to pay only with finance', async () => {
  const [{ api }, { api: manager }] = [await app.as('staff'), await app.as('manager')];
  await api.trips.create.mutate({ name: 'Bohol', startDate: '2027-02-27', endDate: '2027-03-01' });
  const { id: clientId } = await api.clients.create.mutate({ name: 'Luz Abad' });
  await api.trips.create.mutate({ name: 'Coron', startDate: '2027-03-05', clientId });
  await api.tasks.create.mutate({ title: 'Call the resort', dueDate: '2027-04-30', clientId });
  expect([await shown(api, 'trips'), await shown(api, 'tasks')]).toEqual([
    ['02-27 Bohol', '03-05 Coron · Luz Abad'],
    ['04-30 Call the resort · Luz Abad'],
  ]);

  const invoice = await makeInvoice(api);
  const dueDay = { from: DUE_DATE, to: DUE_DATE };
  await manager.payments.record.mutate(payment(invoice, invoice.total - 150_000));
  expect(await shown(manager, 'payments', dueDay)).toEqual([expect.stringContaining('₱1,500.00 from')]);
  expect(await shown(api, 'payments', dueDay)).toEqual([]);
  await manager.payments.record.mutate(payment(invoice, 150_000));
  expect(await shown(manager, 'payments', dueDay)).toEqual([]);
});

test('a year’s holidays are edited as one list', async () => {
  const { api } = await app.as('staff');
  const { version, holidays } = await api.calendar.holidays.query({ year: 2027 });
  const edited = holidays.map((holiday) =>
    holiday.day === '2027-03-10' ? { ...holiday, day: '2027-03-09', name: 'Eid’l Fitr' } : holiday,
  );
  await api.calendar.saveHolidays.mutate({ year: 2027, version, holidays: edited });
  expect(await shown(api, 'holidays', { from: '2027-03-01', to: '2027-03-25' })).toEqual([
    '03-09 Eid’l Fitr',
    '03-25 Maundy Thursday',
  ]);
  expect(await shown(api, 'holidays', { from: '2027-12-31', to: '2028-01-01' })).toHaveLength(2);
  expect((await refusal(api.calendar.saveHolidays.mutate({ year: 2027, version, holidays }))).reason).toBe(
    'STALE_VERSION',
  );
  const stray = await refusal(api.calendar.saveHolidays.mutate({ year: 2028, version, holidays }));
  expect(stray.fields['holidays.0.day']).toBe('Choose a day in 2028');
});
