import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { startOf } from '#server/platform/http/request-metrics.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { REQUEST_HOURS, UPTIME_DAYS } from '#shared/features/admin.ts';

/** A figure is null while nothing has been measured. */
export interface Performance {
  /** The mean, in milliseconds. */
  responseTime: number | null;
  /** Percent of minutes in which a server was running. */
  uptime: number | null;
  /** Percent of requests answered with a 5xx status. */
  errorRate: number | null;
  requests: number;
  errors: number;
}

async function readUptime(ctx: Context): Promise<number | null> {
  const { minute: first } = (await ctx.db.aliveMinute.aggregate({ _min: { minute: true } }))._min;
  if (!first) return null;
  // The minute under way may not have been recorded yet.
  const end = startOf(MINUTE_MS, ctx.clock.now());
  const start = new Date(Math.max(first.getTime(), end.getTime() - UPTIME_DAYS * DAY_MS));
  const minutes = (end.getTime() - start.getTime()) / MINUTE_MS;
  if (minutes <= 0) return null;
  const alive = await ctx.db.aliveMinute.count({ where: { minute: { gte: start, lt: end } } });
  // Rounded down, so that 100 means no minute was missed.
  return Math.floor((alive * 10_000) / minutes) / 100;
}

/** The tRPC router that an area is, or the words of a route's address. */
export const isWithin = (area: string, names: readonly string[]): boolean =>
  area.split('/').some((part) => names.includes(part));

/** Reads the measurements once, and returns a way to sum those of some areas. */
export async function readPerformance(
  ctx: Context,
): Promise<(includes: (area: string) => boolean) => Performance> {
  const areas = await ctx.db.requestHour.groupBy({
    by: 'area',
    where: { hour: { gt: later(ctx.clock, -REQUEST_HOURS * HOUR_MS) } },
    _sum: { requests: true, errors: true, totalMs: true },
  });
  const uptime = await readUptime(ctx);

  return (includes) => {
    const total = (field: 'requests' | 'errors' | 'totalMs'): number =>
      areas.reduce((sum, { area, _sum }) => sum + (includes(area) ? (_sum[field] ?? 0) : 0), 0);
    const requests = total('requests');
    const errors = total('errors');
    return {
      responseTime: requests ? Math.round((total('totalMs') * 10) / requests) / 10 : null,
      uptime,
      // Rounded up, so that 0 means no request failed.
      errorRate: requests ? Math.ceil((errors * 10_000) / requests) / 100 : null,
      requests,
      errors,
    };
  };
}
