import * as z from 'zod';
import { shelveBackup, type WithSource } from '#server/platform/backup/back-up.ts';
import type { Source } from '#server/platform/backup/write-archive.ts';
import { later, today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { safeMessage } from '#server/platform/log.ts';
import { HOUR_MS, manilaDay } from '#shared/days.ts';
import { plural } from '#shared/text.ts';
import { shelvedBackups } from './last-backup.ts';
import { dueBackups, type RequestedKind, wantBackup, wantedKey } from './request-backup.ts';
import { tellAdmins } from './tell-admins.ts';

const FAILURE_KEY = 'backup-failure';
const MAX_REASON_LENGTH = 500;

const failureSchema = z.object({ at: z.string(), reason: z.string() });
export type Failure = z.output<typeof failureSchema>;

/** Why the last attempt failed, until one succeeds. */
export async function readFailure(ctx: Context): Promise<Failure | null> {
  const row = await ctx.db.setting.findUnique({ where: { key: FAILURE_KEY } });
  return row && failureSchema.parse(row.value);
}

/** A nightly backup is tried again every hour, but the admins hear of it once a day. */
function recordFailure(ctx: Context, kind: RequestedKind, error: unknown): Promise<void> {
  ctx.log.error({ error }, 'A backup failed');
  const reason = safeMessage(error)
    .slice(0, MAX_REASON_LENGTH)
    .replace(/[\p{Cc}\p{Surrogate}]/gu, ' ');
  return inTransaction(ctx, async (ctx) => {
    const last = await readFailure(ctx);
    const row = { key: FAILURE_KEY, value: { at: ctx.clock.now().toISOString(), reason } };
    await ctx.db.setting.upsert({ where: { key: FAILURE_KEY }, create: row, update: row });
    if (kind === 'nightly') await wantBackup(ctx, kind, later(ctx.clock, HOUR_MS));
    else await ctx.db.setting.deleteMany({ where: { key: wantedKey(kind) } });
    if (kind === 'nightly' && last && manilaDay(last.at) === today(ctx.clock)) return;
    await recordEvent(ctx, 'backup.failed', { id: kind }, { reason });
    await tellAdmins(ctx, 'A backup failed', `The earlier backups are untouched. The cause: ${reason}`);
  });
}

async function hasTonights(ctx: Context): Promise<boolean> {
  return (await shelvedBackups(ctx)).some(
    ({ kind, isOwn, madeAt }) => kind === 'nightly' && isOwn && manilaDay(madeAt) === today(ctx.clock),
  );
}

async function shelve(ctx: Context, source: Source, kind: RequestedKind): Promise<void> {
  const { name, lostFiles } = await shelveBackup(source, ctx.config.BACKUP_DIR, kind, ctx.clock.now());
  await inTransaction(ctx, async (ctx) => {
    await ctx.db.setting.deleteMany({ where: { key: FAILURE_KEY } });
    if (kind === 'manual') await recordEvent(ctx, 'backup.made', { id: name });
    if (lostFiles === 0) return;
    await tellAdmins(
      ctx,
      'Some stored files are lost',
      `The backup found ${plural(lostFiles, 'file')} missing or damaged in the storage. It holds everything else. An earlier backup may have a good copy.`,
    );
  });
}

/** Of two workers, the second finds the backup no longer wanted. */
export function makeBackup(ctx: Context, withSource: WithSource, kind: RequestedKind): Promise<void> {
  return withSource(async (source) => {
    if (!(await dueBackups(ctx)).some((due) => due.kind === kind)) return;
    try {
      if (kind === 'manual' || !(await hasTonights(ctx))) await shelve(ctx, source, kind);
      await ctx.db.setting.deleteMany({ where: { key: wantedKey(kind) } });
    } catch (error) {
      await recordFailure(ctx, kind, error);
    }
  });
}
