import { inTransaction, testFlag, type UserContext } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import { dayToDate } from '#shared/days.ts';
import type { CreateBookingInput } from '#shared/features/bookings.ts';
import { planProblem } from '#shared/instalments.ts';
import { requireClient } from '../clients/read-clients.ts';
import { priceDocument } from '../quotes/price-document.ts';
import type { BookingView } from './booking-view.ts';
import { insertBooking, plannedInstalments } from './insert-booking.ts';
import { looksDomestic } from './looks-domestic.ts';
import { getBooking } from './read-bookings.ts';

/** For a sale that had no quote. The same key gives the same booking. */
export function createBooking(ctx: UserContext, input: CreateBookingInput): Promise<BookingView> {
  return inTransaction(ctx, async (ctx) => {
    const { title, destination, idempotencyKey, plan = [] } = input;
    if (idempotencyKey) {
      await takeLock(ctx.db, `booking:${idempotencyKey}`);
      const made = await ctx.db.booking.findUnique({ where: { idempotencyKey } });
      if (made) return getBooking(ctx, made.id);
    }
    const client = await requireClient(ctx, input.clientId);
    const { lines, ...totals } = await priceDocument(ctx, input);
    const problem = planProblem(totals.total, plan);
    if (problem) throw invalidField('plan', problem);
    const { id } = await insertBooking(ctx, {
      ...totals,
      title,
      destination,
      domestic: input.domestic ?? (await looksDomestic(input)),
      idempotencyKey,
      clientId: client.id,
      ownerId: ctx.actor.id,
      testUserId: testFlag(ctx),
      startDate: dayToDate(input.startDate),
      endDate: dayToDate(input.endDate),
      lines: { createMany: { data: lines } },
      instalments: plannedInstalments(totals.total, plan),
    });
    return getBooking(ctx, id);
  });
}
