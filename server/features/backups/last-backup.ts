import { listShelf, type ShelvedBackup } from '#server/platform/backup/shelf.ts';
import type { Context } from '#server/platform/context.ts';

export async function shelvedBackups(ctx: Context): Promise<ShelvedBackup[]> {
  const { id } = await ctx.db.installation.findFirstOrThrow();
  return listShelf(ctx.config.BACKUP_DIR, id);
}

/** This installation's newest archive in BACKUP_DIR. A folder that cannot be read holds none that could be used. */
export async function lastBackup(ctx: Context): Promise<{ madeAt: string; bytes: number } | null> {
  const newest = (await shelvedBackups(ctx).catch(() => [])).find(({ isOwn }) => isOwn);
  return newest ? { madeAt: newest.madeAt.toISOString(), bytes: newest.bytes } : null;
}
