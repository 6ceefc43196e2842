import { MAX_TABLE_BYTES, MAX_TABLE_ROWS, MAX_TABLE_SIZE } from '#shared/files.ts';
import { plural } from '#shared/text.ts';
import { AppError } from '../errors.ts';
import type { Row } from './table.ts';

/** How many rows may stand above the data: titles, export details and the headings. */
export const MAX_TOP_ROWS = 30;
const MAX_COLUMNS = 1000;
const MAX_CELLS = 30_000_000;
const MAX_UNPACKED_BYTES = 500 * 1024 * 1024;

function refuse(limit: string): never {
  throw new AppError('FILE_TOO_LARGE', { limit });
}

export function checkFileSize(bytes: number): void {
  if (bytes === 0) throw new AppError('EMPTY_FILE');
  if (bytes > MAX_TABLE_BYTES) refuse(MAX_TABLE_SIZE);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) refuse('500 MB once unpacked');
}

export function checkRowCount(rows: number): void {
  if (rows > MAX_TABLE_ROWS) refuse(plural(MAX_TABLE_ROWS, 'row'));
}

export function checkColumnCount(columns: number): void {
  if (columns > MAX_COLUMNS) refuse(plural(MAX_COLUMNS, 'column'));
}

/** Counts one file's rows as they are read, so that reading stops as soon as a limit is passed. */
export function rowCounter(): (row: Row) => void {
  let rows = 0;
  let cells = 0;
  return (row) => {
    rows += 1;
    cells += row.cells.length;
    checkRowCount(rows - MAX_TOP_ROWS);
    checkColumnCount(row.cells.length);
    if (cells > MAX_CELLS) refuse(plural(MAX_CELLS, 'cell'));
  };
}
