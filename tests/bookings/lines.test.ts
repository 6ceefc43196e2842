import { expect, test } from 'vitest';
import { vouchersPath } from '#shared/features/bookings.ts';
import { fetchPdf } from '../pdf/read-pdf.ts';
import { useApp } from '../support/app.ts';
import { refusal } from '../support/browser.ts';
import { makeBooking, makeInvoice, pesos, TOUR, trialBalance } from '../support/sales.ts';
import { count, DATES, edit, editLine, join } from './support.ts';

const app = useApp();

test('a line goes from requested to ticketed, and is found by its PNR and tickets', async () => {
  const { api } = await app.as('staff');
  const booking = await makeBooking(api, DATES);
  const { id, lines } = booking;
  const ana = await join(api, booking, 'Ana');
  const found = async (search: string) => (await api.bookings.list.query({ search })).total;
  expect([await count(api, 'unconfirmed'), await count(api, 'to_ticket')]).toEqual([1, 0]);

  const held = await editLine(api, id, {
    status: 'confirmed',
    confirmationNumber: 'QX7K2M',
    ticketingLimit: '2027-03-01T18:00:00+08:00',
  });
  expect(held.lines[0]).toMatchObject({ ticketingLimit: '2027-03-01T10:00:00.000Z', limitPassed: false });
  expect([await count(api, 'unconfirmed'), await count(api, 'to_ticket'), await found('qx7k2m')]).toEqual([
    0, 1, 1,
  ]);
  const stale = api.bookings.updateLine.mutate({
    id: lines[0]!.id,
    version: lines[0]!.version,
    status: 'requested',
  });
  expect((await refusal(stale)).reason).toBe('STALE_VERSION');
  await app.travelTo('2027-03-01T10:01:00Z');
  expect((await api.bookings.get.query({ id })).lines[0]?.limitPassed).toBe(true);

  const travellers = [{ id: ana.id, ticketNumber: '079-2401234567' }];
  const ticketed = await editLine(api, id, { status: 'ticketed', travellers });
  expect(ticketed.lines[0]).toMatchObject({ travellers, confirmationNumber: 'QX7K2M', limitPassed: false });
  await edit(api, id, { title: 'Renamed' });
  expect([
    await count(api, 'to_ticket'),
    await found('0792401234567'),
    await found('079-2401234567'),
  ]).toEqual([0, 1, 1]);
  expect((await refusal(api.bookings.removeTraveller.mutate({ id: ana.id }))).reason).toBe(
    'TRAVELLER_ON_LINE',
  );

  const outsider = await join(api, await makeBooking(api), 'Eve');
  for (const bad of [
    { travellers: [{ id: outsider.id }] },
    { travellers: [{ id: ana.id }, { id: ana.id }] },
    { ticketingLimit: '0000-01-01T00:00:00Z' },
    { startDate: '2027-09-02', endDate: '2027-09-01' },
  ])
    expect((await refusal(editLine(api, id, bad))).reason).toBe('INVALID_INPUT');
  await editLine(api, id, { confirmationNumber: '' });
  expect(await found('qx7k2m')).toBe(0);
});

test('an agent sees to the suppliers of her own lines, and the books follow', async () => {
  const { api } = await app.as('staff');
  const other = await app.as('staff');
  const first = await api.suppliers.create.mutate({ name: 'Habagat Air' });
  const second = await api.suppliers.create.mutate({ name: 'Amihan Air' });
  const { bookingId } = await makeInvoice(api, DATES);
  const before = await trialBalance(app);

  const { lines } = await editLine(api, bookingId, { supplierId: first.id, supplierDueDate: '2027-04-02' });
  expect(lines[0]).toMatchObject({ supplierId: first.id, supplierDueDate: '2027-04-02' });
  expect((await refusal(editLine(api, bookingId, { supplierId: second.id }))).fields).toHaveProperty(
    'reason',
  );
  await editLine(api, bookingId, { supplierId: second.id, reason: 'Better seats' });
  const owed = await app.db.journalLine.aggregate({
    where: { account: 'supplier_payable', supplierId: second.id },
    _sum: { amount: true },
  });
  expect(Number(owed._sum.amount)).toBe(-pesos(88_000));
  expect(await trialBalance(app)).toEqual(before);

  expect((await editLine(other.api, bookingId, { status: 'confirmed' })).lines[0]).not.toHaveProperty(
    'supplierDueDate',
  );
  for (const edits of [{ supplierDueDate: '2027-04-02' }, { supplierId: null, reason: 'None' }])
    expect((await refusal(editLine(other.api, bookingId, edits))).reason).toBe('NOT_YOUR_BOOKING');
});

test('vouchers give each confirmed line a page, with no price', async () => {
  const agent = await app.as('staff');
  const { api } = agent;
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Habagat Air' });
  const lines = [{ ...TOUR, description: 'Flights', supplierId }, { ...TOUR, description: 'Ryokan' }, TOUR];
  const booking = await makeBooking(api, { ...DATES, lines });
  const { id } = booking;
  const ana = await join(api, booking, 'Ana Peña');
  await join(api, booking, 'Ben Peña');
  expect((await agent.request({ url: vouchersPath(id) })).statusCode).toBe(409);
  await editLine(api, id, {
    status: 'ticketed',
    confirmationNumber: 'QX7K2M',
    travellers: [{ id: ana.id, ticketNumber: '0792401234567' }],
  });
  await editLine(api, id, { status: 'confirmed' }, 1);

  const { pages, text } = await fetchPdf(agent, vouchersPath(id));
  expect(pages).toHaveLength(2);
  for (const words of ['Flights', 'Habagat Air', 'QX7K2M', 'Ana Peña', '0792401234567', 'Aug 25, 2027'])
    expect(pages[0]).toContain(words);
  expect(pages[0]).not.toContain('Ben');
  expect(pages[1]).toMatch(/Ryokan.*Ana Peña.*Ben Peña/s);
  expect(text).not.toMatch(/₱|,000|Kyoto tour|P1234567A/);
  expect((await fetchPdf(agent, vouchersPath(id, booking.lines[1]?.id))).pages).toHaveLength(1);
  expect((await agent.request({ url: vouchersPath(id, booking.lines[2]?.id) })).statusCode).toBe(409);
  expect((await agent.request({ url: vouchersPath(id, id) })).statusCode).toBe(404);
});
