import * as z from 'zod';
import type { Context } from './context.ts';
import { AppError } from './errors.ts';

/** The key of the setting that exists only during a pause. */
export const PAUSE_KEY = 'outgoing-pause';

const pauseSchema = z.object({
  reason: z.enum(['restored', 'demo']),
  /** When the backup that was restored had been made. */
  backupMadeAt: z.string().optional(),
});
export type Pause = z.output<typeof pauseSchema>;

/** Holds back all mail, notices, campaigns and syncs. They wait in the database. */
export async function pauseOutgoing(ctx: Context, reason: Pause['reason']): Promise<void> {
  const row = { key: PAUSE_KEY, value: { reason } };
  await ctx.db.setting.upsert({ where: { key: PAUSE_KEY }, create: row, update: row });
}

export async function readPause(ctx: Context): Promise<Pause | null> {
  const row = await ctx.db.setting.findUnique({ where: { key: PAUSE_KEY } });
  return row && pauseSchema.parse(row.value);
}

export async function isOutgoingPaused(ctx: Context): Promise<boolean> {
  return (await readPause(ctx)) !== null;
}

/** For an act that cannot wait in the database, as a job's work does. */
export async function refuseIfPaused(ctx: Context): Promise<void> {
  if (await isOutgoingPaused(ctx)) throw new AppError('SENDING_PAUSED');
}
