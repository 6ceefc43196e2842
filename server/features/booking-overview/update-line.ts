import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import { changesBetween } from '#server/platform/events.ts';
import type { Booking, SaleLine } from '#server/platform/generated/client.ts';
import { dateToDay, dayToDate } from '#shared/days.ts';
import type { UpdateLineInput } from '#shared/features/bookings.ts';
import { maySetSuppliers } from '../bookings/billing-rights.ts';
import type { BookingView } from '../bookings/booking-view.ts';
import { lockBooking, recordBookingEvent } from '../bookings/lock-booking.ts';
import { getBooking, visibleBookings } from '../bookings/read-bookings.ts';
import { lineVersion } from '../bookings/reservation-view.ts';
import { refreshSearchText } from '../bookings/search-text.ts';
import { TRAVELLING } from '../bookings/traveller-checks.ts';
import { checkDates } from '../bookings/update-booking.ts';
import { visibleSuppliers } from '../catalogue/suppliers.ts';
import { correctCost } from '../payables/correct-cost.ts';
import { setDueDate } from '../payables/edit-line.ts';

type Changes = Prisma.InputJsonObject;

/** The supplier and its due date are in the books, so they go through finance's own acts. Returns what changed. */
async function setSupplier(
  ctx: Context,
  booking: Booking,
  line: SaleLine,
  input: UpdateLineInput,
): Promise<Changes> {
  const { id } = line;
  const { supplierId = line.supplierId, supplierDueDate: dueDate, reason } = input;
  const isMoved = supplierId !== line.supplierId;
  // Asked before comparing, or the reply would confirm a guess at a hidden date.
  if ((isMoved || dueDate) && !maySetSuppliers(ctx, booking))
    throw new AppError('NOT_YOUR_BOOKING', { others: 'finance' }, isMoved ? 'supplierId' : 'supplierDueDate');
  if (isMoved && line.supplierId && !reason) throw invalidField('reason', 'Say why the supplier changes.');

  let version = line.costVersion;
  if (isMoved && booking.testUserId) {
    const where = { ...visibleSuppliers(), id: supplierId ?? undefined };
    if (supplierId) found(await ctx.db.supplier.findFirst({ where }), 'supplier', 'supplierId');
    await ctx.db.saleLine.update({ where: { id }, data: { supplierId } });
  } else if (isMoved) {
    ({ version } = await correctCost(ctx, {
      id,
      version,
      supplierId,
      reason: reason ?? 'Supplier chosen on the booking',
    }));
  }
  const isRedated = dueDate && dueDate !== dateToDay(line.supplierDueDate);
  if (isRedated) await setDueDate(ctx, { id, version, dueDate, of: 'payable' });
  return changesBetween(
    { supplierId: line.supplierId, supplierDueDate: dateToDay(line.supplierDueDate) },
    { supplierId, supplierDueDate: dueDate ?? undefined },
  );
}

/** Someone who has cancelled keeps their place and ticket on the line, for the refund. Returns what changed. */
async function setTravellers(
  ctx: Context,
  bookingId: string,
  { id: saleLineId, travellers }: UpdateLineInput,
): Promise<Changes> {
  if (!travellers) return {};
  const ids = travellers.map(({ id }) => id);
  const party = await ctx.db.bookingTraveller.findMany({
    where: { ...TRAVELLING, bookingId },
    orderBy: { id: 'asc' },
  });
  const among = (places: string[]): string[] =>
    party.filter(({ id }) => places.includes(id)).map(({ travellerId }) => travellerId);
  if (among(ids).length < ids.length)
    throw invalidField('travellers', 'Choose from those who travel on this booking, once each.');

  const where = { saleLineId, bookingTraveller: TRAVELLING };
  const before = await ctx.db.lineTraveller.findMany({ where });
  const tickets = new Map(before.map((row) => [row.bookingTravellerId, row.ticketNumber]));
  const data = travellers.map(({ id, ticketNumber = tickets.get(id) ?? null }) => ({
    saleLineId,
    ticketNumber,
    bookingTravellerId: id,
  }));
  const isReticketed = data.some((row) => (tickets.get(row.bookingTravellerId) ?? null) !== row.ticketNumber);
  const changes = {
    ...changesBetween({ travellers: among([...tickets.keys()]) }, { travellers: among(ids) }),
    // Ticket numbers are erased with their traveller, so the booking's events hold none.
    ...(isReticketed && { ticketNumbers: {} }),
  };
  if (Object.keys(changes).length === 0) return {};
  await ctx.db.lineTraveller.deleteMany({ where });
  await ctx.db.lineTraveller.createMany({ data });
  return changes;
}

function auditedFields(line: Partial<SaleLine>): object {
  const { status, confirmationNumber, ticketingLimit, startDate = null, endDate = null } = line;
  return {
    status,
    confirmationNumber,
    ticketingLimit: ticketingLimit && ticketingLimit.toISOString(),
    startDate: dateToDay(startDate),
    endDate: dateToDay(endDate),
  };
}

/** Everything about a line but its price. A status may go back, to correct a slip. */
export function updateLine(ctx: Context, input: UpdateLineInput): Promise<BookingView> {
  return inTransaction(ctx, async (ctx) => {
    const { id, status, confirmationNumber, ticketingLimit } = input;
    const holder = await ctx.db.booking.findFirst({
      where: { ...visibleBookings(ctx), lines: { some: { id } } },
    });
    const booking = await lockBooking(ctx, found(holder, 'line').id);
    const line = found(await ctx.db.saleLine.findUnique({ where: { id } }), 'line');
    if (line.status === 'cancelled' || booking.status === 'cancelled')
      throw wrongState('line', 'cancelled', 'changed');
    if (lineVersion(line) !== input.version) throw new AppError('STALE_VERSION', { record: 'line' });
    const { startDate = dateToDay(line.startDate), endDate = dateToDay(line.endDate) } = input;
    checkDates(startDate, endDate);

    const edits = {
      status,
      confirmationNumber,
      ticketingLimit: typeof ticketingLimit === 'string' ? new Date(ticketingLimit) : ticketingLimit,
      startDate: dayToDate(startDate),
      endDate: dayToDate(endDate),
    };
    const changes = {
      ...changesBetween(auditedFields(line), auditedFields(edits)),
      ...(await setSupplier(ctx, booking, line, input)),
      ...(await setTravellers(ctx, booking.id, input)),
    };
    const fields = Object.keys(changes);
    if (fields.length > 0) {
      await ctx.db.saleLine.update({
        where: { id },
        data: { ...edits, reservationVersion: { increment: 1 } },
      });
      await refreshSearchText(ctx, booking.id);
      await recordBookingEvent(ctx, 'line_updated', booking, {
        fields,
        changes,
        lineId: id,
        line: line.description,
        status: status === line.status ? undefined : status,
      });
    }
    return getBooking(ctx, booking.id);
  });
}
