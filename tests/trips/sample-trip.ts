import type { Api } from '#tests/support/browser.ts';

export const APRIL = { name: 'Tokyo in spring', startDate: '2027-04-10', endDate: '2027-04-14' };

export const TO_LOS_ANGELES = {
  title: 'PR102',
  day: '2027-03-20',
  time: '22:00',
  zone: 'Asia/Manila',
  endTime: '20:00',
  endZone: 'America/Los_Angeles',
};
export const TO_MANILA = {
  title: 'PR103',
  day: '2027-03-22',
  time: '22:30',
  zone: 'America/Los_Angeles',
  endDay: '2027-03-24',
  endTime: '04:15',
  endZone: 'Asia/Manila',
};

export const titlesOf = (trip) => trip.days.map(({ items }) => items.map(({ title }) => title));
export const nightsOf = (trip) => trip.days.map(({ night }) => night?.kind);

/** Five days in Tokyo, with a hotel for the first three nights. */
export async function planTrip(api: Api, more = {}) {
  const { id } = await api.trips.create.mutate({ ...APRIL, zone: 'Asia/Tokyo', ...more });
  const add = (item) => api.trips.addItem.mutate({ tripId: id, kind: 'activity', ...item });
  await add({
    kind: 'stay',
    title: 'Hotel Sakura',
    day: '2027-04-10',
    endDay: '2027-04-13',
    reference: 'SK-1187',
  });
  return { id, add, read: () => api.trips.get.query({ id }) };
}
