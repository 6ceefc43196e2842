import { expect, test } from 'vitest';
import { detailText } from '#shared/features/audit.ts';
import { useApp } from '#tests/support/app.ts';
import { makeBooking, makeClient } from '#tests/support/sales.ts';

const app = useApp();

async function latest(api, type: string) {
  const { items } = await api.audit.list.query({ limit: 200 });
  return items
    .find((each) => each.type === type)
    .details.map(detailText)
    .sort();
}
const storedEvents = async () => JSON.stringify((await app.db.event.findMany()).map(({ data }) => data));

test('a traveller’s changes are told before and after, without the passport number, until they are erased', async () => {
  const { api } = await app.as('admin');
  const { id: clientId } = await makeClient(api);
  const before = { name: 'Nilo Abat', passportNumber: 'P1234567A', passportExpiry: '2027-06-01' };
  const { id, version } = await api.travellers.create.mutate({ clientId, ...before });
  await api.travellers.update.mutate({
    id,
    version,
    name: 'Nilo Abad',
    passportNumber: 'P7654321B',
    passportExpiry: '2037-02-01',
    frequentFlyers: [{ airline: 'PAL', number: 'MM-40412' }],
  });
  expect(await latest(api, 'traveller.updated')).toEqual([
    'Frequent flyers: none → Number MM-40412, Airline PAL',
    'Name: Nilo Abat → Nilo Abad',
    'Passport expiry: Jun 01, 2027 → Feb 01, 2037',
    'Passport number: changed',
  ]);
  expect(await storedEvents()).not.toMatch(/1234567A|7654321B|v1\./);

  await api.privacy.erase.mutate({ type: 'traveller', id });
  expect(await storedEvents()).not.toMatch(/Nilo|2037-|MM-40412/);
});

test('a trip’s changes are told before and after, except its internal note', async () => {
  const { api } = await app.as('admin');
  const { user } = await app.as('staff');
  const days = { startDate: '2027-04-01', endDate: '2027-04-05' };
  const { id, version } = await api.trips.create.mutate({ name: 'Kyoto', ...days });
  const edits = { name: 'Kansai', ownerId: user.id, internalNote: 'Hers is P1234567A' };
  const trip = await api.trips.update.mutate({ id, version, ...edits });
  expect(await latest(api, 'trip.updated')).toEqual(
    expect.arrayContaining([
      'Internal note: changed',
      'Name: Kyoto → Kansai',
      'Owner: Test admin → Test staff',
    ]),
  );
  expect(await storedEvents()).not.toContain('P1234567A');

  await api.trips.resize.mutate({ id, version: trip.version, ...days, endDate: '2027-04-07' });
  expect(await latest(api, 'trip.updated')).toContain('End date: Apr 05, 2027 → Apr 07, 2027');
});

test('a booking line’s changes are told before and after, with the line named', async () => {
  const { api } = await app.as('admin');
  const { id: bookingId, clientId, lines } = await makeBooking(api);
  const traveller = await api.travellers.create.mutate({ clientId, name: 'Nilo Abad' });
  const place = await app.db.bookingTraveller.create({ data: { bookingId, travellerId: traveller.id } });
  const supplier = await api.suppliers.create.mutate({ name: 'Kyoto Inn' });
  await api.bookings.updateLine.mutate({
    id: lines[0].id,
    version: lines[0].version,
    status: 'confirmed',
    confirmationNumber: 'K7Q2',
    startDate: '2027-04-01',
    supplierId: supplier.id,
    travellers: [{ id: place.id, ticketNumber: '0791234567890' }],
  });
  const { items } = await api.clientOverview.timeline.query({ clientId, recordId: bookingId });
  expect(items[0].title).toMatch(/^“Kyoto tour” changed on BK-/);
  expect(await latest(api, 'booking.line_updated')).toEqual([
    'Confirmation number: none → K7Q2',
    'Line: Kyoto tour',
    'Start date: none → Apr 01, 2027',
    'Status: Requested → Confirmed',
    'Supplier: none → Kyoto Inn',
    'Ticket numbers: changed',
    'Travellers: none → Nilo Abad',
  ]);
  expect(await storedEvents()).not.toContain('0791234567890');
});
