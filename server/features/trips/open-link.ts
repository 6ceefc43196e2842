import { today } from '#server/platform/clock.ts';
import { inTransaction, VISITOR } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { startOfManilaDay } from '#shared/days.ts';
import { type Itinerary, itineraryOf } from './itinerary.ts';
import { followTripLink } from './trip-link.ts';

const OPENED = 'trip.link_opened';

/** An opening is recorded once a day at most, since travellers keep coming back to the page. */
export async function openTripLink(request: RequestContext, token: string): Promise<Itinerary> {
  const trip = await followTripLink(request, token);
  await inTransaction({ ...request, actor: VISITOR }, async (ctx) => {
    await lockRows(ctx.db, 'Trip', [trip.id]);
    const occurredAt = { gte: startOfManilaDay(today(ctx.clock)) };
    if (await ctx.db.event.count({ where: { recordId: trip.id, type: OPENED, occurredAt } })) return;
    await recordEvent(ctx, OPENED, trip, { number: trip.number });
  });
  return itineraryOf({ ...request, actor: VISITOR }, trip);
}
