import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { undoImportJob } from './jobs.ts';
import { BATCH_SIZE } from './match-clients.ts';
import { dropFile } from './stored-file.ts';
import { STORES } from './stores.ts';
import { findImport } from './visibility.ts';

/** Stops the import if it is still running, and has the worker take its records back out. */
export async function undoImport(ctx: Context, id: string): Promise<void> {
  const record = await findImport(ctx, id);
  await inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.import.updateMany({
      where: { id, status: { in: ['running', 'stopped', 'done'] } },
      data: { status: 'undoing' },
    });
    if (count === 0)
      throw wrongState('import', record.status === 'preview' ? 'not started' : 'already undone', 'undone');
    await dropFile(ctx, id);
    await recordEvent(ctx, 'import.undo_requested', { id });
    enqueue(ctx, undoImportJob, { importId: id });
  });
}

/** Undoes the next batch of rows after this one. Returns the last row that it reached, or null at the end. */
function undoBatch(ctx: Context, importId: string, after: number): Promise<number | null> {
  return inTransaction(ctx, async (ctx) => {
    const { db } = ctx;
    const [record] = await db.import.updateManyAndReturn({
      where: { id: importId, status: 'undoing' },
      data: { status: 'undoing' },
    });
    if (!record) return null;
    // The statistics may date from before the import, when a scan of these tables cost nothing.
    await db.$executeRaw`SET LOCAL enable_seqscan = off`;
    const final = await db.importRow.findFirst({
      where: { importId },
      select: { row: true },
      orderBy: { row: 'desc' },
    });
    if (after >= (final?.row ?? 0)) {
      await db.import.update({ where: { id: importId }, data: { status: 'undone' } });
      await recordEvent(
        ctx,
        'import.undone',
        { id: importId },
        { removed: record.removed, kept: record.kept },
      );
      return null;
    }

    const last = after + BATCH_SIZE;
    const batch = { importId, row: { gt: after, lte: last } };
    const rows = await db.importRow.findMany({
      where: { ...batch, outcome: 'imported' },
      select: { clientId: true, recordId: true },
    });
    const store = STORES[record.kind];
    const ids = rows.flatMap((row) => row[store.column] ?? []);
    const kept = await store.remove(ctx, importId, ids);
    await db.importRow.updateMany({
      where: { ...batch, [store.column]: { in: kept } },
      data: { outcome: 'kept' },
    });
    // Without its hash, the row can be imported again.
    await db.importRow.updateMany({
      where: { ...batch, outcome: 'imported' },
      data: { outcome: 'removed', hash: null },
    });
    await db.import.update({
      where: { id: importId },
      data: { removed: { increment: ids.length - kept.length }, kept: { increment: kept.length } },
    });
    return last;
  });
}

/** Puts an import's records in the trash, but for those worked on since. It is safe to run twice. */
export async function runUndo(ctx: Context, importId: string): Promise<void> {
  let reached: number | null = 0;
  while (reached !== null) reached = await undoBatch(ctx, importId, reached);
}
