import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField, wrongState } from '#server/platform/errors.ts';
import { changesBetween } from '#server/platform/events.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { dateToDay, type Day, daysBetween, dayToDate } from '#shared/days.ts';
import type { UpdateBookingInput } from '#shared/features/bookings.ts';
import { endsAfterStart } from '#shared/features/quotes.ts';
import { requireActiveOwner } from '../clients/require-owner.ts';
import { mayHandOver } from './billing-rights.ts';
import type { BookingView } from './booking-view.ts';
import { lockBooking, recordBookingEvent } from './lock-booking.ts';
import { getBooking } from './read-bookings.ts';
import { refreshSearchText } from './search-text.ts';

type Dates = Pick<UpdateBookingInput, 'startDate' | 'endDate' | 'moveLines'>;

export function checkDates(startDate: Day | null, endDate: Day | null): void {
  if (!endsAfterStart({ startDate, endDate }))
    throw invalidField('endDate', 'The end cannot be before the start');
}

async function shiftLines(ctx: Context, bookingId: string, from: Day, to: Day): Promise<void> {
  const days = daysBetween(from, to);
  if (days === 0) return;
  await ctx.db.$executeRaw`
    UPDATE "SaleLine" SET "startDate" = "startDate" + ${days}::int, "endDate" = "endDate" + ${days}::int,
      "reservationVersion" = "reservationVersion" + 1
    WHERE "bookingId" = ${bookingId}::uuid AND status <> 'cancelled' AND coalesce("startDate", "endDate") IS NOT NULL`;
}

async function setDates(ctx: Context, booking: Booking, dates: Dates): Promise<void> {
  const previousStartDate = dateToDay(booking.startDate);
  const previousEndDate = dateToDay(booking.endDate);
  const { startDate = previousStartDate, endDate = previousEndDate, moveLines } = dates;
  if (startDate === previousStartDate && endDate === previousEndDate) return;
  if (booking.status === 'cancelled') throw wrongState('booking', booking.status, 'rescheduled');
  checkDates(startDate, endDate);

  // A stay that is extended, or a mistyped year, must not leave the booking completed.
  const back = endDate ?? startDate;
  const reopens = booking.status === 'completed' && (!back || back >= today(ctx.clock));
  await ctx.db.booking.update({
    where: { id: booking.id },
    data: {
      startDate: dayToDate(startDate),
      endDate: dayToDate(endDate),
      status: reopens ? 'confirmed' : undefined,
      version: { increment: 1 },
    },
  });
  if (moveLines && previousStartDate && startDate)
    await shiftLines(ctx, booking.id, previousStartDate, startDate);
  await recordBookingEvent(ctx, 'rescheduled', booking, {
    startDate,
    endDate,
    previousStartDate,
    previousEndDate,
  });
}

export function updateBooking(ctx: Context, input: UpdateBookingInput): Promise<BookingView> {
  return inTransaction(ctx, async (ctx) => {
    const { id, title, destination, domestic, ownerId } = input;
    const booking = await lockBooking(ctx, id);
    if (booking.version !== input.version) throw new AppError('STALE_VERSION', { record: 'booking' });
    if (ownerId && ownerId !== booking.ownerId) {
      if (!mayHandOver(ctx, booking))
        throw new AppError('NOT_YOUR_BOOKING', { others: 'a manager' }, 'ownerId');
      await requireActiveOwner(ctx, ownerId);
    }

    const edits = { title, destination, domestic, ownerId };
    const changes = changesBetween(booking, edits);
    if (Object.keys(changes).length > 0) {
      await ctx.db.booking.update({ where: { id }, data: { ...edits, version: { increment: 1 } } });
      await refreshSearchText(ctx, id);
      await recordBookingEvent(ctx, 'updated', booking, { changes, fields: Object.keys(changes) });
    }
    await setDates(ctx, booking, input);
    return getBooking(ctx, id);
  });
}
