import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { dayToDate } from '#shared/days.ts';
import type { ListBookingsInput } from '#shared/features/bookings.ts';
import { MISSING_DETAILS_SQL, SHORT_PASSPORT_SQL, TRAVELLING } from './traveller-checks.ts';

type WorkView = Exclude<ListBookingsInput['view'], 'unbilled' | 'departing' | undefined>;

export const OPEN_BOOKING = { status: { in: ['pending', 'confirmed'] } } satisfies Prisma.BookingWhereInput;

/** With no return date, a booking ends on the day it starts. */
export function returning(when: Prisma.DateTimeFilter): Prisma.BookingWhereInput {
  return { OR: [{ endDate: when }, { endDate: null, startDate: when }] };
}

async function withTravellerProblems(ctx: Context): Promise<Prisma.BookingWhereInput> {
  const rows = await ctx.db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT b.id FROM "Booking" b
    JOIN "BookingTraveller" place ON place."bookingId" = b.id AND place."cancelledAt" IS NULL
    JOIN "Traveller" t ON t.id = place."travellerId" AND t."trashedAt" IS NULL
    WHERE b.status IN ('pending', 'confirmed') AND (${SHORT_PASSPORT_SQL} OR ${MISSING_DETAILS_SQL})`;
  return {
    ...OPEN_BOOKING,
    OR: [{ id: { in: rows.map(({ id }) => id) } }, { travellers: { none: TRAVELLING } }],
  };
}

/** The list's views of what there is to see to. */
export async function bookingsToSeeTo(ctx: Context, view: WorkView): Promise<Prisma.BookingWhereInput> {
  if (view === 'passports') return withTravellerProblems(ctx);
  const day = dayToDate(today(ctx.clock));
  const views: Record<typeof view, Prisma.BookingWhereInput> = {
    travelling: { status: 'confirmed', startDate: { lte: day }, ...returning({ gte: day }) },
    unconfirmed: { ...OPEN_BOOKING, lines: { some: { status: 'requested' } } },
    to_ticket: {
      ...OPEN_BOOKING,
      lines: { some: { status: { in: ['requested', 'confirmed'] }, ticketingLimit: { not: null } } },
    },
    visas: {
      ...OPEN_BOOKING,
      domestic: false,
      travellers: { some: { ...TRAVELLING, visaStatus: { in: ['needed', 'applied', 'denied'] } } },
    },
    // A passport must go back to its holder even when the journey is off.
    passport_held: {
      travellers: { some: { traveller: { trashedAt: null }, passportLocation: { not: 'client' } } },
    },
  };
  return views[view];
}
