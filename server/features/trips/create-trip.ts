import { inTransaction, testFlag, type UserContext } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { addDays, dateToDay, daysBetween, TIME_ZONE } from '#shared/days.ts';
import type { CreateTripInput } from '#shared/features/trips.ts';
import { requireActiveOwner } from '../clients/require-owner.ts';
import { advanceTrips } from './advance-trips.ts';
import { inNaturalOrder } from './fit-item.ts';
import { lastDayOf } from './item-view.ts';
import { getTrip } from './read-trips.ts';
import { planFromBooking, planFromPackage, planFromTrip, type StartingPlan } from './starting-plan.ts';
import { dateColumns, findLinks, searchColumns } from './trip-columns.ts';
import type { TripView } from './trip-view.ts';

/** With a booking as well, a package or a trip gives the days, and the booking the name and the departure. */
async function startingPlan(
  ctx: UserContext,
  { packageId, copyOfId }: CreateTripInput,
  booking: Booking | null,
): Promise<StartingPlan> {
  if (packageId && copyOfId) throw invalidField('packageId', 'Start from a package or from a trip, not both');
  const model = packageId
    ? await planFromPackage(ctx, packageId)
    : copyOfId && (await planFromTrip(ctx, copyOfId));
  const booked = booking && (await planFromBooking(ctx, booking));
  if (!model) return booked ?? { items: () => [] };
  if (!booked) return model;
  return {
    ...model,
    name: booked.name,
    destination: booked.destination ?? model.destination,
    startDate: dateToDay(booking.startDate) ?? model.startDate,
    nights: booked.nights ?? model.nights,
  };
}

export function createTrip(ctx: UserContext, input: CreateTripInput): Promise<TripView> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId, booking } = await findLinks(ctx, input);
    const plan = await startingPlan(ctx, input, booking);
    const name = input.name ?? plan.name;
    const startDate = input.startDate ?? plan.startDate;
    if (!name) throw invalidField('name', 'Required');
    if (!startDate) throw invalidField('startDate', 'Enter the first day');
    if (input.endDate) dateColumns(startDate, input.endDate);
    if (input.ownerId) await requireActiveOwner(ctx, input.ownerId);

    const zone = input.zone ?? plan.zone ?? TIME_ZONE;
    const nights = input.endDate ? daysBetween(startDate, input.endDate) : (plan.nights ?? 0);
    const planned = plan.items(nights, zone);
    const endDate = addDays(startDate, Math.max(nights, ...planned.map(lastDayOf)));
    // A copy keeps the order that someone gave its model.
    const items = input.copyOfId ? planned : inNaturalOrder({ startDate, endDate }, planned);
    const texts = {
      number: await nextNumber(ctx, 'TRIP'),
      name,
      destination: input.destination ?? plan.destination,
      description: input.description ?? plan.description,
    };
    const trip = await ctx.db.trip.create({
      data: {
        ...texts,
        ...searchColumns(texts),
        ...dateColumns(startDate, endDate),
        zone,
        internalNote: input.internalNote,
        status: booking && booking.status !== 'pending' ? 'confirmed' : 'planning',
        clientId,
        bookingId: booking?.id,
        ownerId: input.ownerId ?? ctx.actor.id,
        testUserId: testFlag(ctx),
        createdAt: ctx.clock.now(),
        revisedAt: ctx.clock.now(),
        items: { createMany: { data: items.map((item, position) => ({ ...item, position })) } },
      },
    });
    await recordEvent(ctx, 'trip.created', trip, { number: trip.number });
    await advanceTrips(ctx, trip.id);
    return getTrip(ctx, trip.id);
  });
}
