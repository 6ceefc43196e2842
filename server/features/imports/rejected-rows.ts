import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { TABLE_CONTENT_TYPES, writeTable } from '#server/platform/tables/write-table.ts';
import type { FilePlan } from './reading/read-file.ts';
import { findImport, maySeeCells } from './visibility.ts';

const PURPOSE = 'rejected rows';
const cellList = z.array(z.string());
const layout = z.object({ format: z.enum(['csv', 'xlsx']), headings: cellList });

export function sealLayout({ vault }: Context, { source, columns }: FilePlan): string {
  const format = source.format === 'xlsx' ? 'xlsx' : 'csv';
  return vault.seal(PURPOSE, JSON.stringify({ format, headings: columns.map(({ heading }) => heading) }));
}

export function sealCells({ vault }: Context, cells: string[]): string {
  return vault.seal(PURPOSE, JSON.stringify(cells));
}

export function openCells({ vault }: Context, sealed: string): string[] {
  return cellList.parse(JSON.parse(vault.open(PURPOSE, sealed)));
}

interface Download {
  name: string;
  contentType: string;
  bytes: Buffer;
}

/** The rejected rows with their reasons, as a file that can be corrected and imported as it is. */
export async function rejectedRowsFile(ctx: Context, id: string): Promise<Download> {
  const record = await findImport(ctx, id);
  if (!maySeeCells(ctx, record)) throw new AppError('NOT_ALLOWED');
  const open = (sealed: string | null): unknown => JSON.parse(ctx.vault.open(PURPOSE, found(sealed, 'file')));
  const { format, headings } = layout.parse(open(record.layout));
  const rows = await ctx.db.importRow.findMany({
    where: { importId: id, outcome: 'rejected' },
    select: { row: true, problem: true, cells: true },
    orderBy: { row: 'asc' },
  });
  const bytes = await writeTable(format, [
    ['Original row', 'Rejected because', ...headings],
    ...rows.map(({ row, problem, cells }) => [String(row), problem ?? '', ...cellList.parse(open(cells))]),
  ]);
  return { name: `rejected-rows.${format}`, contentType: TABLE_CONTENT_TYPES[format], bytes };
}
