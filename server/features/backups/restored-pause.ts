import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { readPause } from '#server/platform/outgoing.ts';
import { formatInstant } from '#shared/days.ts';
import { tellAdmins } from './tell-admins.ts';

export function announceRestore(ctx: Context, backupMadeAt: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await recordEvent(ctx, 'backup.restored', { id: backupMadeAt });
    if ((await readPause(ctx))?.reason !== 'restored') return;
    await tellAdmins(
      ctx,
      'Lakbay was restored from a backup',
      `It holds what was there on ${formatInstant(backupMadeAt)}. Nothing is sent or synced until an admin has checked the document numbers and resumed.`,
    );
  });
}

/** Keeps the pause from ending until this transaction does, and returns when the backup was made. */
export async function holdRestoredPause(ctx: Context): Promise<string> {
  await takeLock(ctx.db, 'outgoing pause');
  const pause = await readPause(ctx);
  if (pause?.reason === 'demo') throw new AppError('DEMO_STAYS_PAUSED');
  if (!pause?.backupMadeAt) throw new AppError('NOT_JUST_RESTORED');
  return pause.backupMadeAt;
}
