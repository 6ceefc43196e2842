import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import type { Minor } from '#shared/currency.ts';
import { dayToDate } from '#shared/days.ts';
import { type PlanPart, splitByPlan } from '#shared/instalments.ts';
import { sellLines } from '../books/sell-lines.ts';
import { activateClient } from '../clients/activate-client.ts';

type NewBooking = Omit<
  Prisma.BookingUncheckedCreateInput,
  'number' | 'searchText' | 'soldById' | 'createdAt'
>;

export function plannedInstalments(total: Minor, plan: readonly PlanPart[]): NewBooking['instalments'] {
  const data = splitByPlan(total, plan).map(({ dueDate, amount }, position) => ({
    position,
    amount,
    dueDate: dayToDate(dueDate),
  }));
  return { createMany: { data } };
}

/** Numbers a new booking and sells its lines. Call it in a transaction. */
export async function insertBooking(ctx: Context, data: NewBooking): Promise<Booking> {
  const number = await nextNumber(ctx, 'BK');
  const booking = await ctx.db.booking.create({
    data: {
      ...data,
      number,
      soldById: data.ownerId,
      searchText: searchText(number, data.title, data.destination),
      createdAt: ctx.clock.now(),
    },
  });
  const { id, clientId, total, currency } = booking;
  if (!booking.testUserId) {
    await activateClient(ctx, clientId);
    await sellLines(ctx, { bookingId: id });
  }
  await recordEvent(
    ctx,
    'booking.created',
    { ...booking, bookingId: id },
    { number, amount: Number(total), currency },
  );
  return booking;
}
