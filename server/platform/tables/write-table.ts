import { setImmediate } from 'node:timers/promises';
import Papa from 'papaparse';
import { formatDay } from '#shared/days.ts';
import type { Cell } from './cell.ts';
import type { TableFormat } from './table.ts';
import { guardText } from './text-guard.ts';
import { writeXlsx } from './write-xlsx.ts';

const BATCH_ROWS = 500;

export const TABLE_CONTENT_TYPES: Record<TableFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

type Rows = Iterable<Cell[]> | AsyncIterable<Cell[]>;

/** Other requests are served between one batch and the next. */
async function* inBatches(rows: Rows): AsyncGenerator<Cell[][]> {
  let batch: Cell[][] = [];
  for await (const row of rows) {
    if (batch.push(row) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
    await setImmediate();
  }
  if (batch.length > 0) yield batch;
}

function csvText(cell: Cell): string {
  if (cell === null || typeof cell === 'string') return guardText(cell ?? '');
  if ('day' in cell) return formatDay(cell.day);
  return 'amount' in cell ? cell.amount : cell.number;
}

async function writeCsv(batches: AsyncIterable<Cell[][]>): Promise<Buffer> {
  // Without the byte order mark, Excel reads UTF-8 as Windows-1252.
  const pieces = [Buffer.from('\ufeff')];
  for await (const batch of batches) {
    const text = Papa.unparse(
      batch.map((cells) => cells.map(csvText)),
      // Excel splits at semicolons in some regions, and what follows one could then be a formula.
      { quotes: (cell: string) => /[;\t|]/.test(cell) },
    );
    pieces.push(Buffer.from(`${text}\r\n`));
  }
  return Buffer.concat(pieces);
}

/** Headings, then rows. Text stays text in a spreadsheet: nothing runs, and no phone loses a digit. */
export function writeTable(format: TableFormat, rows: Rows): Promise<Buffer> {
  return (format === 'csv' ? writeCsv : writeXlsx)(inBatches(rows));
}
