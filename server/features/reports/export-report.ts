import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Cell } from '#server/platform/tables/cell.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import type { Day } from '#shared/days.ts';
import { MAX_EXPORT_ROWS } from '#shared/features/exports.ts';
import type { ReportColumn, ReportExportInput, ReportInput, ReportValues } from '#shared/features/reports.ts';
import { plural } from '#shared/text.ts';
import { amountCell, dayCell, numberCell } from '../exports/cells.ts';
import { openReport } from './catalogue.ts';
import { readRecords, type RecordsPage } from './read-records.ts';
import { runReport } from './run-report.ts';

const PAGE_ROWS = 5000;

const headingOf = ({ label, type }: ReportColumn): Cell => (type === 'percent' ? `${label} (%)` : label);

function cellsOf(columns: ReportColumn[], values: ReportValues): Cell[] {
  return columns.map(({ key, type }) => {
    const value = values[key] ?? null;
    if (value === null) return null;
    if (type === 'text') return String(value);
    if (type === 'day') return dayCell(value as Day);
    return type === 'money' ? amountCell(Number(value)) : numberCell(Number(value));
  });
}

async function* reportTable(ctx: Context, input: ReportInput): AsyncGenerator<Cell[]> {
  const { heading, columns, rows, totalLabel, totals } = await runReport(ctx, input);
  yield [heading, ...columns.map(headingOf)];
  for (const { label, values } of rows) yield [label, ...cellsOf(columns, values)];
  if (Object.keys(totals).length > 0) yield [totalLabel, ...cellsOf(columns, totals)];
}

async function* recordsTable(ctx: Context, input: ReportInput & { row: string }): AsyncGenerator<Cell[]> {
  let cursor: string | null = null;
  do {
    const page: RecordsPage = await readRecords(ctx, { ...input, cursor, limit: PAGE_ROWS });
    if (page.total > MAX_EXPORT_ROWS) {
      const values = { rows: plural(page.total, 'row'), limit: plural(MAX_EXPORT_ROWS, 'row') };
      throw new AppError('EXPORT_TOO_LARGE', values);
    }
    if (!cursor) yield page.columns.map(headingOf);
    for (const { values } of page.items) yield cellsOf(page.columns, values);
    cursor = page.nextCursor;
  } while (cursor);
}

export async function exportReport(
  ctx: Context,
  { format, filter: { row, ...asked } }: ReportExportInput,
): Promise<{ name: string; bytes: Buffer }> {
  const { report, period } = openReport(ctx, asked);
  const input = { ...asked, ...period };

  let lines = 0;
  async function* table(): AsyncGenerator<Cell[]> {
    for await (const cells of row ? recordsTable(ctx, { ...input, row }) : reportTable(ctx, input)) {
      lines += 1;
      yield cells;
    }
  }
  const bytes = await writeTable(format, table());

  const id = row ? `${input.id}-records` : input.id;
  const data = { format, rows: lines - 1, searched: false, filters: JSON.stringify(period) };
  await inTransaction(ctx, (ctx) => recordEvent(ctx, 'export.made', { id: `${id} report` }, data));
  const days = report.asAt ? period.to : `${period.from}-to-${period.to}`;
  return { name: `${id}-${days}.${format}`, bytes };
}
