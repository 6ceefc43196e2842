import { randomUUID } from 'node:crypto';
import { bill, change } from '#tests/cancellation/acts.ts';
import { uploadDocument } from '#tests/documents/files.ts';
import type { TestApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';
import { makeBooking, makeQuote, pesos, TOUR } from '#tests/support/sales.ts';

export const SOLD_AT = '2027-03-01T02:00:00Z';
/** By now each record below has expired, ended or fallen due, or is about to. */
export const LATER = '2027-03-10T02:00:00Z';

/** From quote to trip with all that hangs on them, and beside it records for each daily, hourly and automatic step. */
export async function sellEverything(app: TestApp, seller: Browser, { clientId, travellerId, supplierId }) {
  const { api } = seller;
  const lines = [{ ...TOUR, supplierId }];
  const dates = { destination: 'Kyoto', startDate: '2027-03-17', endDate: '2027-03-20' };
  const terms = { clientId, title: 'Agreement', body: 'We agree.' };

  const quote = await makeQuote(api, { clientId, lines, ...dates });
  await api.quotes.send.mutate(quote);
  const contract = await api.contracts.create.mutate({ ...terms, quoteId: quote.id });
  const token = (await api.contracts.send.mutate(contract)).signUrl.split('/').at(-1);
  await app.visitor().api.signing.open.mutate({ token });
  await app.visitor().api.signing.sign.mutate({ token, name: 'Luz Abad', consent: true });

  const { bookingId } = await api.quotes.accept.mutate({ id: quote.id });
  await api.bookings.addTravellers.mutate({ bookingId, travellerIds: [travellerId] });
  await api.bookings.confirm.mutate({ id: bookingId });
  const booking = await api.bookings.get.query({ id: bookingId });
  const [line] = booking.lines;
  await api.bookings.updateLine.mutate({
    id: line.id,
    version: line.version,
    status: 'confirmed',
    confirmationNumber: 'ABC123',
    ticketingLimit: '2027-03-10T08:00:00Z',
  });
  const invoice = await bill(api, booking, { dueDate: '2027-03-05' });
  const fewer = { saleLineId: line.id, quantity: '1', penalty: pesos(5000) };
  await change(api, booking, { lines: [fewer], add: lines, fee: pesos(500) });

  const trip = await api.trips.create.mutate({ bookingId });
  await api.trips.addItem.mutate({ tripId: trip.id, kind: 'meal', title: 'Kaiseki', day: dates.startDate });
  const task = await api.tasks.create.mutate({ title: 'Call the hotel', bookingId, dueDate: '2027-03-10' });
  await api.tasks.addNote.mutate({ id: task.id, body: 'No answer' });
  await uploadDocument(seller, 'Ticket.txt', 'Seat 12A', { bookingId });
  await uploadDocument(seller, 'Map.txt', 'Turn left', { tripId: trip.id });
  for (const [type, { id }] of Object.entries({ quote, contract, booking, invoice }))
    await api.clientOverview.addRecordNote.mutate({ record: { type, id }, body: 'Window seats' });

  for (const validUntil of ['2027-03-03', '2027-03-11'])
    await api.quotes.send.mutate(await makeQuote(api, { clientId, validUntil }));
  await api.quotes.trash.mutate(await makeQuote(api, { clientId }));
  for (const daysToSign of [2, 30])
    await api.contracts.send.mutate(await api.contracts.create.mutate({ ...terms, daysToSign }));
  const past = await makeBooking(api, { clientId, startDate: '2027-03-05', endDate: '2027-03-08' });
  await api.bookings.confirm.mutate(past);
  await api.trips.create.mutate({ bookingId: past.id });
  const dropped = await makeBooking(api, { clientId, lines });
  await bill(api, dropped);
  await change(api, dropped, { kind: 'cancel_booking' });
  const direct = { clientId, lines, title: 'Walk-in', idempotencyKey: randomUUID() };
  await api.bookings.create.mutate(direct);
  const alone = await api.invoices.create.mutate({ clientId, lines, dueDate: '2027-03-13' });
  await api.invoices.issue.mutate(alone);
  const mistake = await api.invoices.create.mutate({ clientId, lines, dueDate: '2027-03-13' });
  await api.invoices.issue.mutate(mistake);
  await api.invoices.void.mutate({ id: mistake.id, reason: 'Twice' });

  return { quote, contract, booking, invoice, trip, token };
}
