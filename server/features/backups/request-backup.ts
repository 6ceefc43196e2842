import * as z from 'zod';
import { later } from '#server/platform/clock.ts';
import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { DAY_MS } from '#shared/days.ts';

const requestedKind = z.enum(['nightly', 'manual']);
export type RequestedKind = z.output<typeof requestedKind>;

export const backupJob = jobType('backup', z.object({ kind: requestedKind }));

/** The setting that exists while a backup is owed. It holds the instant from which it may be made. */
export const wantedKey = (kind: RequestedKind): string => `backup-wanted-${kind}`;

export async function wantBackup(ctx: Context, kind: RequestedKind, from: Date): Promise<void> {
  const row = { key: wantedKey(kind), value: from.getTime() };
  await ctx.db.setting.upsert({ where: { key: row.key }, create: row, update: row });
}

export async function dueBackups(ctx: Context): Promise<{ kind: RequestedKind }[]> {
  const kinds = requestedKind.options;
  const rows = await ctx.db.setting.findMany({ where: { key: { in: kinds.map(wantedKey) } } });
  const due = rows.filter(({ value }) => Number(value) <= ctx.clock.now().getTime());
  return kinds.filter((kind) => due.some(({ key }) => key === wantedKey(kind))).map((kind) => ({ kind }));
}

export function requestBackup(ctx: Context): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await wantBackup(ctx, 'manual', ctx.clock.now());
    await recordEvent(ctx, 'backup.requested', { id: 'manual' });
    enqueue(ctx, backupJob, { kind: 'manual' });
  });
}

/** The daily run's last step. Its first run is at the very first start, when there is nothing to keep. */
export async function requestNightlyBackup(ctx: Context): Promise<void> {
  const runs = await ctx.db.scheduleRun.count({ where: { name: 'daily' } });
  // Runs are forgotten after a month, so a system that was off for longer also has only one.
  const first = await ctx.db.user.findFirst({ orderBy: { createdAt: 'asc' }, select: { createdAt: true } });
  if (!first || (runs <= 1 && first.createdAt > later(ctx.clock, -DAY_MS))) return;
  await wantBackup(ctx, 'nightly', ctx.clock.now());
  enqueue(ctx, backupJob, { kind: 'nightly' });
}
