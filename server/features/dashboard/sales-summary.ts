import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import { BOOKING_SUMMARY_INCLUDE, bookingSummary, type BookingSummary } from '../bookings/booking-view.ts';
import { bookingsIn, visibleBookings } from '../bookings/read-bookings.ts';
import { followUpsDue } from '../client-lists/smart-lists.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { OPEN_STATUSES, visibleQuotes } from '../quotes/read-quotes.ts';

const DEPARTURES_SHOWN = 6;

export interface SalesSummary {
  clients: number;
  followUpsDue: number;
  openQuotes: { count: number; total: Minor };
  unbilledBookings: number;
  /** In the next 30 days, soonest first. */
  departures: { count: number; next: BookingSummary[] };
}

export async function summariseSales(ctx: Context): Promise<SalesSummary> {
  const quotes = await ctx.db.quote.aggregate({
    where: { ...visibleQuotes(ctx), status: { in: OPEN_STATUSES } },
    _count: true,
    _sum: { baseTotal: true },
  });
  const departing = { ...visibleBookings(ctx), ...bookingsIn(ctx, 'departing') };
  const next = await ctx.db.booking.findMany({
    where: departing,
    include: BOOKING_SUMMARY_INCLUDE,
    orderBy: [{ startDate: 'asc' }, { id: 'asc' }],
    take: DEPARTURES_SHOWN,
  });
  return {
    clients: await ctx.db.client.count({ where: visibleClients() }),
    followUpsDue: await ctx.db.client.count({ where: { ...visibleClients(), ...followUpsDue(ctx) } }),
    openQuotes: { count: quotes._count, total: Number(quotes._sum.baseTotal) },
    unbilledBookings: await ctx.db.booking.count({
      where: { ...visibleBookings(ctx), ...bookingsIn(ctx, 'unbilled') },
    }),
    departures: { count: await ctx.db.booking.count({ where: departing }), next: next.map(bookingSummary) },
  };
}
