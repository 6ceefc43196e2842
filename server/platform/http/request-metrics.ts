import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { UPTIME_DAYS } from '#shared/features/admin.ts';
import type { Context } from '../context.ts';
import type { RequestHour } from '../generated/client.ts';

/** Twice a minute, so that a timer that runs late skips no minute. */
const FLUSH_MS = MINUTE_MS / 2;
const LAST_FLUSH_LIMIT_MS = 3000;

export const startOf = (unitMs: number, moment: Date): Date =>
  new Date(moment.getTime() - (moment.getTime() % unitMs));

async function addToTable({ db }: Context, rows: RequestHour[]): Promise<void> {
  if (rows.length === 0) return;
  // In key order, so that two servers cannot deadlock.
  await db.$executeRaw`
    INSERT INTO "RequestHour" AS kept (hour, area, requests, errors, "totalMs")
    SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
      AS tally (hour timestamp, area text, requests int, errors int, "totalMs" float8)
    ORDER BY hour, area
    ON CONFLICT (hour, area) DO UPDATE SET requests = kept.requests + excluded.requests,
      errors = kept.errors + excluded.errors, "totalMs" = kept."totalMs" + excluded."totalMs"`;
}

/** The first minute ever stays: it tells a long outage from a new installation. */
async function prune({ db }: Context, now: Date): Promise<void> {
  const before = new Date(now.getTime() - UPTIME_DAYS * DAY_MS - MINUTE_MS);
  const { minute: first } = (await db.aliveMinute.aggregate({ _min: { minute: true } }))._min;
  if (first) await db.aliveMinute.deleteMany({ where: { minute: { gt: first, lt: before } } });
  await db.requestHour.deleteMany({ where: { hour: { lt: before } } });
}

/** Returns the function that counts one answer. Counts gather in memory, so a request costs no database write. */
export function measureRequests(
  server: FastifyInstance,
  ctx: Context,
): (area: string, status: number, ms: number) => void {
  const tallies = new Map<string, RequestHour>();
  let prunedHour = 0;
  let timer: NodeJS.Timeout | undefined;
  let flushing: Promise<void> | undefined;

  function add(row: RequestHour): void {
    const key = `${row.hour.getTime()} ${row.area}`;
    const tally = tallies.get(key);
    if (!tally) return void tallies.set(key, row);
    tally.requests += row.requests;
    tally.errors += row.errors;
    tally.totalMs += row.totalMs;
  }

  async function write(): Promise<void> {
    const now = ctx.clock.now();
    const rows = [...tallies.values()];
    tallies.clear();
    await addToTable(ctx, rows).catch((error: unknown) => {
      rows.forEach(add);
      throw error;
    });
    await ctx.db.aliveMinute.createMany({ data: { minute: startOf(MINUTE_MS, now) }, skipDuplicates: true });
    const hour = startOf(HOUR_MS, now).getTime();
    if (hour !== prunedHour) await prune(ctx, now);
    prunedHour = hour;
  }

  function flush(): Promise<void> {
    flushing ??= write()
      .catch((error: unknown) => ctx.log.warn({ error }, 'Request figures could not be saved'))
      .finally(() => (flushing = undefined));
    return flushing;
  }

  server.addHook('onListen', (done) => {
    timer = setInterval(() => void flush(), FLUSH_MS).unref();
    void flush();
    done();
  });
  server.addHook('onClose', async () => {
    clearInterval(timer);
    // A database that has stopped answering must not hold up the shutdown.
    const limit = sleep(LAST_FLUSH_LIMIT_MS, undefined, { ref: false });
    await Promise.race([Promise.resolve(flushing).then(flush), limit]);
  });

  return (area, status, totalMs) =>
    add({
      hour: startOf(HOUR_MS, ctx.clock.now()),
      area,
      requests: 1,
      errors: status >= 500 ? 1 : 0,
      totalMs,
    });
}
