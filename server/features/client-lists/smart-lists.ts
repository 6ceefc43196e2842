import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { addDays, addMonths, daySpan, dayToDate, startOfManilaDay, startOfMonth } from '#shared/days.ts';
import { FINANCE_LISTS, type SmartList } from '#shared/features/client-lists.ts';
import { can } from '#shared/permissions.ts';
import { bookingsIn } from '../bookings/read-bookings.ts';
import { awaitingSignature } from '../contracts/read-contracts.ts';
import { getHealthSettings } from '../health/health-settings.ts';
import { overdueInvoices } from '../invoices/read-invoices.ts';
import { expiringQuotes, OPEN_STATUSES } from '../quotes/read-quotes.ts';
import { birthdayKeys } from '../clients/birthday-keys.ts';

// Test records put nobody on a list, even for their maker.
const REAL = { testUserId: null };
const BOOKED: Prisma.BookingWhereInput = { ...REAL, status: { not: 'cancelled' } };
// A trip that has a booking is judged by the booking.
const LONE_TRIP: Prisma.TripWhereInput = {
  ...REAL,
  bookingId: null,
  trashedAt: null,
  status: { not: 'cancelled' },
};
const OPEN_QUOTE: Prisma.QuoteWhereInput = { ...REAL, trashedAt: null, status: { in: OPEN_STATUSES } };
const TOP_TIERS: Prisma.MemberWhereInput = { mergedIntoId: null, tier: { in: ['gold', 'platinum'] } };

/** Lists of the few clients who have some other record that is current. */
export const SHORT_LISTS: readonly SmartList[] = [
  'open_quote',
  'quote_expiring',
  'awaiting_signature',
  'departing',
  'travelling',
  'just_back',
  'overdue_balance',
  'passport_expiring',
];

export function mayUseList(ctx: Context, list: SmartList): boolean {
  return !FINANCE_LISTS.includes(list) || can(ctx.actor, 'finance:view');
}

export function followUpsDue(ctx: Context): Prisma.ClientWhereInput {
  return { followUpDate: daySpan({ to: today(ctx.clock) }) };
}

/** A booking with no end date is a trip of one day. */
function endsIn(span: Prisma.DateTimeNullableFilter<'Booking'>): Prisma.BookingWhereInput {
  return { OR: [{ endDate: span }, { endDate: null, startDate: span }] };
}

/**
 * The ways onto a list, of which a client matches one at most. Each can be read by an index of its own, where an OR of
 * them has to try every client.
 */
export type Ways = Prisma.ClientWhereInput[];

function travels(booking: Prisma.BookingWhereInput, trip: Prisma.TripWhereInput): Ways {
  return [
    { bookings: { some: booking } },
    { bookings: { none: booking }, trips: { some: { ...LONE_TRIP, ...trip } } },
  ];
}

/** Who is on each list today. Its page and its count both come from here. */
export async function smartLists(ctx: Context): Promise<Record<SmartList, Ways>> {
  const day = today(ctx.clock);
  const { lifetimeValueTarget } = await getHealthSettings(ctx);
  const yearAgo = startOfManilaDay(addDays(addMonths(day, -12), 1));
  const madeThisYear = { createdAt: { gte: yearAgo } };
  const madeEarlier = { createdAt: { lt: yearAgo } };
  const nothingThisYear = {
    bookings: { none: { ...BOOKED, ...madeThisYear } },
    trips: { none: { ...LONE_TRIP, ...madeThisYear } },
  };
  const lastFortnight = daySpan({ from: addDays(day, -14), to: addDays(day, -1) });

  return {
    hot: [{ hotness: 'hot' }],
    warm: [{ hotness: 'warm' }],
    cold: [{ hotness: 'cold' }],
    new_this_month: [{ createdAt: { gte: startOfManilaDay(startOfMonth(day)) } }],
    no_contact: [{ NOT: { lastContactAt: { not: null, gte: startOfManilaDay(addDays(day, -30)) } } }],
    follow_up_due: [followUpsDue(ctx)],
    birthday: [{ birthdayKey: { in: birthdayKeys(day, 30) } }],
    open_quote: [{ quotes: { some: OPEN_QUOTE } }],
    quote_expiring: [{ quotes: { some: { ...OPEN_QUOTE, ...expiringQuotes(ctx) } } }],
    awaiting_signature: [{ contracts: { some: { ...REAL, ...awaitingSignature(ctx) } } }],
    departing: travels(
      { ...REAL, ...bookingsIn(ctx, 'departing') },
      { startDate: daySpan({ from: day, to: addDays(day, 30) }) },
    ),
    travelling: travels(
      { ...BOOKED, startDate: { lte: dayToDate(day) }, ...endsIn(daySpan({ from: day })) },
      { startDate: { lte: dayToDate(day) }, endDate: daySpan({ from: day }) },
    ),
    just_back: travels({ ...BOOKED, ...endsIn(lastFortnight) }, { endDate: lastFortnight }),
    overdue_balance: [{ invoices: { some: { ...REAL, ...overdueInvoices(ctx) } } }],
    passport_expiring: [
      {
        travellers: {
          some: { trashedAt: null, passportExpiry: daySpan({ from: day, to: addMonths(day, 9) }) },
        },
      },
    ],
    vip: [
      { netPaid: { gte: lifetimeValueTarget } },
      { netPaid: { lt: lifetimeValueTarget }, members: { some: TOP_TIERS } },
    ],
    lost: travels({ ...BOOKED, ...madeEarlier }, madeEarlier).map((travelled) => ({
      AND: [travelled, nothingThisYear],
    })),
  };
}
