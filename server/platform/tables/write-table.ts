import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/node';
import type { TableFormat } from './table.ts';
import { guardText } from './text-guard.ts';

const MAX_XLSX_CELL_LENGTH = 32_767;

export const TABLE_CONTENT_TYPES: Record<TableFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function writeCsv(rows: string[][]): Buffer {
  const text = Papa.unparse(
    rows.map((cells) => cells.map(guardText)),
    // Excel splits at semicolons in some regions, and what follows one could then be a formula.
    { quotes: (cell: string) => /[;\t|]/.test(cell) },
  );
  // Without the byte order mark, Excel reads UTF-8 as Windows-1252.
  return Buffer.from(`\ufeff${text}\r\n`);
}

function writeXlsx(rows: string[][]): Promise<Buffer> {
  const cells = rows.map((row, index) =>
    row.map((value) => ({
      // In a workbook, `_x0041_` stands for a character unless its underscore is escaped the same way.
      value: value.slice(0, MAX_XLSX_CELL_LENGTH).replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_'),
      type: String,
      format: '@',
      ...(index === 0 && { fontWeight: 'bold' as const }),
    })),
  );
  return writeXlsxFile(cells, {
    stickyRowsCount: 1,
    columns: rows[0]?.map(() => ({ width: 24 })),
  }).toBuffer();
}

/** Headings, then rows. Every cell stays text in a spreadsheet: nothing runs, and no phone loses a digit. */
export async function writeTable(format: TableFormat, rows: string[][]): Promise<Buffer> {
  return format === 'csv' ? writeCsv(rows) : writeXlsx(rows);
}
