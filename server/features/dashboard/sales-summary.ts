import type { Context } from '#server/platform/context.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, daySpan, startOfManilaDay, startOfMonth, TIME_ZONE } from '#shared/days.ts';
import { OPEN_STAGES } from '#shared/features/enquiries.ts';
import type { Period } from '#shared/features/reports.ts';
import { BOOKING_SUMMARY_INCLUDE, bookingSummary, type BookingSummary } from '../bookings/booking-view.ts';
import { bookingsIn, visibleBookings } from '../bookings/read-bookings.ts';
import { type BoardColumn, readBoard } from '../enquiries/read-enquiries.ts';
import { trendMonths } from './months.ts';

const DEPARTURES_SHOWN = 4;

type MonthCount = Period & { count: number };

export interface SalesSummary {
  /** Enquiries that are neither won nor lost, and how many came in each month. */
  pipeline: { count: number; total: Minor; stages: BoardColumn[]; months: MonthCount[] };
  /** In the next 30 days, soonest first, and how many leave in each month ahead. */
  departures: { count: number; next: BookingSummary[]; months: MonthCount[] };
}

interface Counted {
  day: Date;
  count: number;
}

function byMonth(months: Period[], rows: Counted[]): MonthCount[] {
  return months.map((month) => ({
    ...month,
    count: sum(
      rows.filter(({ day }) => startOfMonth(dateToDay(day)) === month.from).map(({ count }) => count),
    ),
  }));
}

async function summarisePipeline(ctx: Context, today: Day): Promise<SalesSummary['pipeline']> {
  const stages = (await readBoard(ctx, { stage: 'open' })).filter(({ stage }) => OPEN_STAGES.includes(stage));
  const months = trendMonths(today, 'back');
  const made = await ctx.db.$queryRaw<Counted[]>`
    SELECT date_trunc('month', e."createdAt" AT TIME ZONE 'UTC' AT TIME ZONE ${TIME_ZONE})::date AS day, count(*)::int AS count
    FROM "Enquiry" e
    WHERE e."createdAt" >= ${startOfManilaDay(months[0]?.from ?? today)} AND e."trashedAt" IS NULL
      AND NOT EXISTS (SELECT FROM "Client" c WHERE c.id = e."clientId" AND c."trashedAt" IS NOT NULL)
    GROUP BY 1`;
  return {
    count: sum(stages.map(({ count }) => count)),
    total: sum(stages.map(({ total }) => total)),
    stages,
    months: byMonth(months, made),
  };
}

async function summariseDepartures(ctx: Context, today: Day): Promise<SalesSummary['departures']> {
  const departing = { ...visibleBookings(ctx), ...bookingsIn(ctx, 'departing') };
  const next = await ctx.db.booking.findMany({
    where: departing,
    include: BOOKING_SUMMARY_INCLUDE,
    orderBy: [{ startDate: 'asc' }, { id: 'asc' }],
    take: DEPARTURES_SHOWN,
  });
  const months = trendMonths(today, 'ahead');
  const days = await ctx.db.booking.groupBy({
    by: ['startDate'],
    where: {
      ...visibleBookings(ctx),
      status: { not: 'cancelled' },
      startDate: daySpan({ from: months[0]?.from, to: months.at(-1)?.to }),
    },
    _count: true,
  });
  return {
    count: await ctx.db.booking.count({ where: departing }),
    next: next.map(bookingSummary),
    months: byMonth(
      months,
      days.flatMap(({ startDate: day, _count: count }) => (day ? [{ day, count }] : [])),
    ),
  };
}

export async function summariseSales(ctx: Context, today: Day): Promise<SalesSummary> {
  return { pipeline: await summarisePipeline(ctx, today), departures: await summariseDepartures(ctx, today) };
}
