import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, pesos } from '#tests/support/sales.ts';
import { nightsOf, planTrip, titlesOf } from './sample-trip.ts';

const app = useApp();

const line = (description: string, more = {}) => ({
  description,
  quantity: '1',
  unitPrice: pesos(1000),
  ...more,
});
const SALE = {
  destination: 'Tokyo',
  startDate: '2027-04-10',
  endDate: '2027-04-14',
  lines: [
    line('Hotel Sakura'),
    line('PR428 Manila (MNL) to Tokyo (NRT), Apr 10, 2027 06:45 to 12:10 (4h 25m)', {
      startDate: '2027-04-10',
    }),
    line('Mount Fuji tour', { startDate: '2027-04-12' }),
    line('Mount Fuji tour', { startDate: '2027-04-12', unitPrice: pesos(500) }),
  ],
};

test('a trip starts from a booking, and follows its confirmation, its dates and its cancellation', async () => {
  const { api } = await app.as('manager');
  const { id: bookingId, client } = await makeBooking(api, SALE);
  const trip = await api.trips.create.mutate({ bookingId });
  const read = async () => (await app.work(), api.trips.get.query({ id: trip.id }));
  expect(trip).toMatchObject({
    name: 'Japan in spring',
    destination: 'Tokyo',
    status: 'planning',
    client: { id: client.id },
  });
  expect(titlesOf(trip)).toEqual([
    ['PR428 Manila to Tokyo', 'Hotel Sakura'],
    [],
    ['Mount Fuji tour'],
    [],
    [],
  ]);
  expect(trip.days[0].items[0]).toMatchObject({ time: '06:45', span: 'Arrives 12:10 Tokyo time · 4h 25m' });
  expect(nightsOf(trip)).toEqual(['stay', 'stay', 'stay', 'stay', undefined]);
  const { id: clientId } = await makeClient(api, 'Luz Abad');
  expect((await refusal(api.trips.create.mutate({ bookingId, clientId }))).fields).toHaveProperty(
    'bookingId',
  );

  await api.bookings.confirm.mutate({ id: bookingId });
  expect((await read()).status).toBe('confirmed');

  const { version } = await api.bookings.get.query({ id: bookingId });
  await api.bookings.update.mutate({
    id: bookingId,
    version,
    startDate: '2027-04-17',
    endDate: '2027-04-21',
  });
  expect(await read()).toMatchObject({ startDate: '2027-04-17', endDate: '2027-04-21' });

  const change = { bookingId, kind: 'cancel_booking', reason: 'Visa refused' };
  const preview = await api.changes.preview.mutate(change);
  await api.changes.make.mutate({
    ...change,
    idempotencyKey: crypto.randomUUID(),
    fingerprint: preview.fingerprint,
  });
  expect((await read()).status).toBe('cancelled');
  expect((await refusal(api.trips.reopen.mutate({ id: trip.id }))).reason).toBe('TRIP_BOOKING_CANCELLED');
});

test('a trip starts from a package, or from another trip without its references', async () => {
  const { api } = await app.as('manager');
  const lines = [line('Airport transfer'), line('Beach resort')];
  const { id: packageId } = await api.packages.create.mutate({ name: 'Boracay 4D3N', lines });
  expect((await refusal(api.trips.create.mutate({ packageId }))).fields).toHaveProperty('startDate');
  const packaged = await api.trips.create.mutate({ packageId, startDate: '2027-05-01' });
  expect(packaged).toMatchObject({ name: 'Boracay 4D3N', endDate: '2027-05-04' });
  expect(packaged.days[0].items.map(({ kind }) => kind)).toEqual(['transfer', 'stay']);

  const { id: copyOfId } = await planTrip(api, { clientId: (await makeClient(api)).id });
  const copy = await api.trips.create.mutate({ copyOfId, startDate: '2027-06-01' });
  expect(copy).toMatchObject({
    name: 'Tokyo in spring',
    endDate: '2027-06-05',
    zone: 'Asia/Tokyo',
    client: null,
  });
  expect(copy.days[0].items).toMatchObject([
    { title: 'Hotel Sakura', endDay: '2027-06-04', reference: null },
  ]);
});
