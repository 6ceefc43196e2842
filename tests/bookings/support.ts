import type { Api } from '../support/browser.ts';
import type { makeBooking } from '../support/sales.ts';

export type Booking = Awaited<ReturnType<typeof makeBooking>>;
type LineEdits = Omit<Parameters<Api['bookings']['updateLine']['mutate']>[0], 'id' | 'version'>;
type View = Exclude<Parameters<Api['bookings']['list']['query']>[0], void | undefined>['view'];

export const DATES = { startDate: '2027-08-25', endDate: '2027-08-31' };
export const PAPERS = {
  birthDate: '1990-05-01',
  nationality: 'Filipino',
  passportNumber: 'P1234567A',
  passportExpiry: '2035-01-01',
};

export async function join(
  api: Api,
  { id, clientId }: Booking,
  name: string,
  papers: Partial<typeof PAPERS> = PAPERS,
) {
  const traveller = await api.travellers.create.mutate({ clientId, name, ...papers });
  await api.bookings.addTravellers.mutate({ bookingId: id, travellerIds: [traveller.id] });
  return (await api.bookings.get.query({ id })).travellers.at(-1)!;
}

export async function editLine(api: Api, bookingId: string, edits: LineEdits, position = 0) {
  const { id, version } = (await api.bookings.get.query({ id: bookingId })).lines[position]!;
  return api.bookings.updateLine.mutate({ id, version, ...edits });
}

export async function edit(api: Api, id: string, edits: object) {
  const { version } = await api.bookings.get.query({ id });
  return api.bookings.update.mutate({ id, version, ...edits });
}

export const count = async (api: Api, view: View) => (await api.bookings.list.query({ view })).total;
