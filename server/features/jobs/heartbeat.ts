import { hostname } from 'node:os';
import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { MINUTE_MS } from '#shared/days.ts';

const ALIVE_WITHIN_MS = 2 * MINUTE_MS;

export async function reportAlive(ctx: Context): Promise<void> {
  const seenAt = ctx.clock.now();
  const host = hostname();
  await ctx.db.workerHeartbeat.upsert({ where: { host }, create: { host, seenAt }, update: { seenAt } });
}

export async function isWorkerAliveHere(ctx: Context): Promise<boolean> {
  const beat = await ctx.db.workerHeartbeat.findUnique({
    where: { host: hostname(), seenAt: { gt: later(ctx.clock, -ALIVE_WITHIN_MS) } },
  });
  return beat !== null;
}

/** Of the workers on every host. */
export async function lastHeartbeat(ctx: Context): Promise<{ isAlive: boolean; seenAt: Date | null }> {
  const { seenAt } = (await ctx.db.workerHeartbeat.aggregate({ _max: { seenAt: true } }))._max;
  return { seenAt, isAlive: seenAt !== null && seenAt > later(ctx.clock, -ALIVE_WITHIN_MS) };
}
