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
import { birthdayKeys } from './birthday-keys.ts';

// Test records put nobody on a list, even for their maker.
const REAL = { testUserId: null };
const BOOKED: Prisma.BookingWhereInput = { ...REAL, status: { not: 'cancelled' } };
const OPEN_QUOTE: Prisma.QuoteWhereInput = { ...REAL, trashedAt: null, status: { in: OPEN_STATUSES } };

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

/** Who is on each list today. Its page and its count both come from here. */
export async function smartLists(ctx: Context): Promise<Record<SmartList, Prisma.ClientWhereInput>> {
  const day = today(ctx.clock);
  const { lifetimeValueTarget } = await getHealthSettings(ctx);
  const yearBegan = startOfManilaDay(addDays(addMonths(day, -12), 1));

  return {
    hot: { hotness: 'hot' },
    warm: { hotness: 'warm' },
    cold: { hotness: 'cold' },
    new_this_month: { createdAt: { gte: startOfManilaDay(startOfMonth(day)) } },
    no_contact: {
      OR: [{ lastContactAt: null }, { lastContactAt: { lt: startOfManilaDay(addDays(day, -30)) } }],
    },
    follow_up_due: followUpsDue(ctx),
    birthday: { birthdayKey: { in: birthdayKeys(day, 30) } },
    open_quote: { quotes: { some: OPEN_QUOTE } },
    quote_expiring: {
      quotes: { some: { ...OPEN_QUOTE, ...expiringQuotes(ctx) } },
    },
    awaiting_signature: { contracts: { some: { ...REAL, ...awaitingSignature(ctx) } } },
    departing: { bookings: { some: { ...REAL, ...bookingsIn(ctx, 'departing') } } },
    travelling: {
      bookings: {
        some: { ...BOOKED, startDate: { lte: dayToDate(day) }, ...endsIn(daySpan({ from: day })) },
      },
    },
    just_back: {
      bookings: {
        some: { ...BOOKED, ...endsIn(daySpan({ from: addDays(day, -14), to: addDays(day, -1) })) },
      },
    },
    overdue_balance: { invoices: { some: { ...REAL, ...overdueInvoices(ctx) } } },
    passport_expiring: {
      travellers: {
        some: { trashedAt: null, passportExpiry: daySpan({ from: day, to: addMonths(day, 9) }) },
      },
    },
    vip: { netPaid: { gte: lifetimeValueTarget } },
    lost: { bookings: { some: BOOKED, none: { ...BOOKED, createdAt: { gte: yearBegan } } } },
  };
}
