import { randomUUID } from 'node:crypto';
import { importChoices } from '#shared/features/imports.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Import } from '#server/platform/generated/client.ts';
import { insertRows } from './insert-rows.ts';
import { BATCH_SIZE } from './match-clients.ts';
import type { ImportFile } from './reading/read-file.ts';
import { sealCells } from './rejected-rows.ts';
import { warningsByRow } from './row-view.ts';
import { dropFile, readStoredFile } from './stored-file.ts';
import { STORES } from './stores.ts';

const MAX_FAILURES = 5;

type FileRow = ImportFile['items'][number] | ImportFile['rejected'][number];

async function importBatch(
  ctx: Context,
  record: Import,
  batch: FileRow[],
  warnings: Map<number, string>,
): Promise<void> {
  const importId = record.id;
  const rejected = batch.filter((row) => 'reason' in row);
  const store = STORES[record.kind];
  const items = batch.filter((row) => 'name' in row).map((item) => ({ ...item, id: randomUUID() }));
  const judged = await store.match(ctx, items, new Map<string, (typeof items)[number]>());
  const imported = judged.filter(({ skip }) => !skip);

  await store.add(
    ctx,
    importId,
    imported.map(({ item }) => item),
  );
  await insertRows(ctx.db, 'ImportRow', [
    ...judged.map(({ item, hash, match, skip }) => ({
      importId,
      row: item.row,
      likeness: match?.likeness,
      matchId: match?.storedId ?? match?.earlier?.id,
      ...(skip
        ? { outcome: 'skipped' as const }
        : { outcome: 'imported' as const, [store.column]: item.id, hash, problem: warnings.get(item.row) }),
    })),
    ...rejected.map(({ row, reason, cells }) => ({
      importId,
      row,
      outcome: 'rejected' as const,
      problem: reason,
      cells: sealCells(ctx, cells),
    })),
  ]);
  await ctx.db.import.update({
    where: { id: importId },
    data: {
      imported: { increment: imported.length },
      skipped: { increment: judged.length - imported.length },
      rejected: { increment: rejected.length },
      flagged: { increment: imported.filter(({ match }) => match).length },
      warned: { increment: imported.filter(({ item }) => warnings.has(item.row)).length },
    },
  });
}

async function finish(ctx: Context, { id, imported, skipped, rejected }: Import): Promise<void> {
  await ctx.db.import.update({ where: { id }, data: { status: 'done' } });
  await dropFile(ctx, id);
  await recordEvent(ctx, 'import.finished', { id }, { imported, skipped, rejected });
}

/** Each time the rows done have quadrupled. With statistics from before the import, everyone's queries scan. */
function isTimeToAnalyse(done: number): boolean {
  return done > BATCH_SIZE && Number.isInteger(Math.log2(done / BATCH_SIZE) / 2);
}

/** Imports the next batch, and says whether any may be left. The rows and the count of rows done commit together. */
function advance(ctx: Context, id: string, rows: FileRow[], warnings: Map<number, string>): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    // Imports take turns, so that two at once cannot both miss the same duplicate.
    await takeLock(ctx.db, 'imports');
    const [record] = await ctx.db.import.updateManyAndReturn({
      where: { id, status: 'running' },
      data: { failures: 0 },
    });
    if (!record) return false;
    const done = record.imported + record.skipped + record.rejected;
    const batch = rows.slice(done, done + BATCH_SIZE);
    if (isTimeToAnalyse(done)) await ctx.db.$executeRaw`ANALYZE "Client", "Event", "ImportRow"`;
    await (batch.length > 0 ? importBatch(ctx, record, batch, warnings) : finish(ctx, record));
    return batch.length > 0;
  });
}

async function countFailure({ db }: Context, id: string): Promise<void> {
  await db.import.updateMany({ where: { id, status: 'running' }, data: { failures: { increment: 1 } } });
  await db.import.updateMany({
    where: { id, status: 'running', failures: { gte: MAX_FAILURES } },
    data: { status: 'stopped' },
  });
}

/** Carries a started import on from wherever it stands. It is safe to run twice, even at once. */
export async function runImport(system: Context, id: string): Promise<void> {
  const record = await system.db.import.findFirst({ where: { id, status: 'running' } });
  if (!record) return;
  const ctx = { ...system, actor: { ...system.actor, id: record.createdById } };
  try {
    const file = await readStoredFile(ctx, record, importChoices.parse(record.choices));
    const rows = [...file.items, ...file.rejected].sort((a, b) => a.row - b.row);
    const warnings = warningsByRow(file.warnings);
    let more = true;
    while (more) more = await advance(ctx, id, rows, warnings);
  } catch (error) {
    await countFailure(ctx, id);
    throw error;
  }
}
