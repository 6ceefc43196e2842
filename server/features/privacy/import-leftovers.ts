import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Import } from '#server/platform/generated/client.ts';
import { importChoices } from '#shared/features/imports.ts';
import { openCells, sealCells } from '../imports/rejected-rows.ts';
import { readStoredFile } from '../imports/stored-file.ts';
import { detector, type Trace } from './traces.ts';

/** The imports whose uploaded file is still held and mentions the person. Reading them is slow: call it outside a transaction. */
export async function importsHolding(ctx: Context, traces: Trace[]): Promise<Import[]> {
  const isIn = detector(traces);
  const holding: Import[] = [];
  for (const record of await ctx.db.import.findMany({ where: { chunks: { some: {} } } })) {
    const holds = await readStoredFile(ctx, record, importChoices.parse(record.choices)).then(
      ({ items, rejected }) => isIn([items, rejected]),
      (error: unknown) => {
        // A file that cannot be read cannot be cleared.
        if (error instanceof AppError) return true;
        throw error;
      },
    );
    if (holds) holding.push(record);
  }
  return holding;
}

/** Empties each sealed, rejected row that mentions the person, as the rest of it is about them too. */
export async function emptyRejectedRows(ctx: Context, traces: Trace[]): Promise<void> {
  const isIn = detector(traces);
  const rows = await ctx.db.importRow.findMany({ where: { cells: { not: null } } });
  for (const { importId, row, cells } of rows) {
    const values = cells ? openCells(ctx, cells) : [];
    if (!isIn([values, values.join(' ')])) continue;
    await ctx.db.importRow.update({
      where: { importId_row: { importId, row } },
      data: { cells: sealCells(ctx, []), problem: 'This row was erased.' },
    });
  }
}
