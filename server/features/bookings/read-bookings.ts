import { today } from '#server/platform/clock.ts';
import { type Context, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { readPage } from '#server/platform/paging.ts';
import { addDays, daySpan, dayToDate } from '#shared/days.ts';
import type { ListBookingsInput } from '#shared/features/bookings.ts';
import type { Page } from '#shared/lists.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { SALE_SORTS } from '../quotes/read-quotes.ts';
import { bookingsToSeeTo, OPEN_BOOKING } from './booking-filters.ts';
import {
  BILLABLE_LINE,
  BOOKING_INCLUDE,
  BOOKING_SUMMARY_INCLUDE,
  bookingSummary,
  type BookingSummary,
  bookingView,
  type BookingView,
} from './booking-view.ts';

const DEPARTING_WITHIN_DAYS = 30;

export function visibleBookings(ctx: Context): Prisma.BookingWhereInput {
  return { testUserId: testFlag(ctx) };
}

export function bookingsIn(ctx: Context, view: 'unbilled' | 'departing'): Prisma.BookingWhereInput {
  if (view === 'unbilled')
    return { status: { not: 'cancelled' }, lines: { some: { ...BILLABLE_LINE, billing: 'unbilled' } } };
  const from = today(ctx.clock);
  return {
    ...OPEN_BOOKING,
    startDate: { gte: dayToDate(from), lte: dayToDate(addDays(from, DEPARTING_WITHIN_DAYS)) },
  };
}

export async function requireBooking(ctx: Context, id: string): Promise<Booking> {
  return found(await ctx.db.booking.findFirst({ where: { ...visibleBookings(ctx), id } }), 'booking');
}

export async function getBooking(ctx: Context, id: string): Promise<BookingView> {
  const booking = await ctx.db.booking.findFirst({
    where: { ...visibleBookings(ctx), id },
    include: BOOKING_INCLUDE,
  });
  return bookingView(ctx, found(booking, 'booking'));
}

async function inView(ctx: Context, view: ListBookingsInput['view']): Promise<Prisma.BookingWhereInput> {
  if (!view) return {};
  return view === 'unbilled' || view === 'departing' ? bookingsIn(ctx, view) : bookingsToSeeTo(ctx, view);
}

export async function listBookings(ctx: Context, input: ListBookingsInput): Promise<Page<BookingSummary>> {
  const { clientId, ownerId, status, view } = input;
  const where: Prisma.BookingWhereInput[] = [
    visibleBookings(ctx),
    { clientId, ownerId, status },
    (input.from ?? input.to) ? { status: { not: 'cancelled' }, startDate: daySpan(input) } : {},
    await inView(ctx, view),
    ...(await lookUpRecords(ctx, 'Booking', input.search)),
  ];
  return readPage(input, {
    sort: SALE_SORTS[input.sort],
    where,
    // The page is chosen first, or a view that has to be sorted would load the invoices of all its bookings.
    async find(query) {
      const page = await ctx.db.booking.findMany({ ...query, select: { id: true } });
      return ctx.db.booking.findMany({
        where: { id: { in: page.map(({ id }) => id) } },
        orderBy: query.orderBy,
        include: BOOKING_SUMMARY_INCLUDE,
      });
    },
    count: (query) => ctx.db.booking.count(query),
    view: bookingSummary,
  });
}
