import { today } from '#server/platform/clock.ts';
import { type Context, testFlag } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { found, wrongState } from '#server/platform/errors.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import { dayToDate } from '#shared/days.ts';
import { type ListTripsInput, OPEN_STATUSES } from '#shared/features/trips.ts';
import type { Page } from '#shared/lists.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { OF_TRASHED_CLIENT } from '../clients/read-clients.ts';
import {
  TRIP_INCLUDE,
  TRIP_SUMMARY_INCLUDE,
  type TripSummary,
  tripSummary,
  type TripView,
  tripView,
  type WholeTrip,
} from './trip-view.ts';

const SORTS: Record<ListTripsInput['sort'], Sort<'createdAt' | 'startDate' | 'sortName'>> = {
  created: NEWEST_FIRST,
  start: { field: 'startDate', type: 'time', order: 'asc' },
  name: { field: 'sortName', type: 'text', order: 'asc' },
};

function liveTrips(ctx: Context): Prisma.TripWhereInput {
  return { testUserId: testFlag(ctx), trashedAt: null };
}

/** A client in the trash takes their trips along. */
export function visibleTrips(ctx: Context): Prisma.TripWhereInput {
  return { ...liveTrips(ctx), NOT: OF_TRASHED_CLIENT };
}

export async function requireTrip(ctx: Context, id: string, field?: string): Promise<WholeTrip> {
  const where = { ...visibleTrips(ctx), id };
  return found(await ctx.db.trip.findFirst({ where, include: TRIP_INCLUDE }), 'trip', field);
}

/** Every change to a trip or its items starts here, so that they take turns. */
export async function lockTrip(ctx: Context, id: string): Promise<WholeTrip> {
  await lockRows(ctx.db, 'Trip', [id]);
  return requireTrip(ctx, id);
}

export async function lockOpenTrip(ctx: Context, id: string, act = 'changed'): Promise<WholeTrip> {
  const trip = await lockTrip(ctx, id);
  if (!OPEN_STATUSES.includes(trip.status)) throw wrongState('trip', trip.status, act);
  return trip;
}

/** Also one in the trash, whose page offers to restore it. */
export async function getTrip(ctx: Context, id: string): Promise<TripView> {
  const where = { ...visibleTrips(ctx), trashedAt: undefined, id };
  return tripView(found(await ctx.db.trip.findFirst({ where, include: TRIP_INCLUDE }), 'trip'));
}

function tripsAt(ctx: Context, when: NonNullable<ListTripsInput['when']>): Prisma.TripWhereInput {
  const now = dayToDate(today(ctx.clock));
  const dates = {
    upcoming: { startDate: { gt: now } },
    now: { startDate: { lte: now }, endDate: { gte: now } },
    past: { endDate: { lt: now } },
  };
  return { status: { not: 'cancelled' }, ...dates[when] };
}

export async function listTrips(ctx: Context, input: ListTripsInput): Promise<Page<TripSummary>> {
  const { status, clientId, bookingId, ownerId, when } = input;
  const where: Prisma.TripWhereInput[] = [
    liveTrips(ctx),
    { status, clientId, bookingId, ownerId },
    when ? tripsAt(ctx, when) : {},
    ...(await lookUpRecords(ctx, 'Trip', input.search)),
  ];
  return readPage(input, {
    sort: SORTS[input.sort],
    where,
    hidden: [OF_TRASHED_CLIENT],
    find: (query) => ctx.db.trip.findMany({ ...query, include: TRIP_SUMMARY_INCLUDE }),
    count: (query) => ctx.db.trip.count(query),
    view: tripSummary,
  });
}
