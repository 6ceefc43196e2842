import { DAY_MS } from '#shared/days.ts';
import { IMPORT_DETAIL_DAYS } from '#shared/features/imports.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { dropFile } from './stored-file.ts';

/** Forgets abandoned previews, and what old imports quoted from their files. Counts, hashes and Undo remain. */
export async function pruneImports(ctx: Context): Promise<void> {
  await ctx.db.import.deleteMany({
    where: { status: 'preview', createdAt: { lt: later(ctx.clock, -DAY_MS) } },
  });

  const old = await ctx.db.import.findMany({
    where: {
      status: { in: ['done', 'stopped', 'undone'] },
      layout: { not: null },
      startedAt: { lt: later(ctx.clock, -IMPORT_DETAIL_DAYS * DAY_MS) },
    },
    select: { id: true },
  });
  for (const { id: importId } of old) {
    await inTransaction(ctx, async (ctx) => {
      await dropFile(ctx, importId);
      await ctx.db.importRow.deleteMany({
        where: { importId, outcome: { in: ['skipped', 'rejected', 'removed'] } },
      });
      await ctx.db.importRow.updateMany({
        where: { importId, problem: { not: null } },
        data: { problem: null },
      });
      await ctx.db.import.update({ where: { id: importId }, data: { layout: null, notices: [] } });
    });
  }
}
