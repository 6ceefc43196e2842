import type { Context } from '#server/platform/context.ts';
import { sum } from '#shared/currency.ts';
import {
  ALL_ROWS,
  type Period,
  type ReportColumn,
  type ReportInput,
  type ReportValues,
} from '#shared/features/reports.ts';
import { openReport } from './catalogue.ts';
import type { Column, Figure, Report, Row } from './report.ts';

export interface ReportView extends Period, Pick<Report, 'heading' | 'chart'> {
  columns: ReportColumn[];
  rows: Row[];
  totalLabel: string;
  totals: ReportValues;
  figures: Figure[];
}

export function columnView({ key, label, type, secondary }: Column): ReportColumn {
  return { key, label, type, secondary };
}

/** Exactly the report's columns: zero where the SQL found nothing, and each percentage worked out. */
function complete(columns: Column[], values: ReportValues): ReportValues {
  const at = (key: string): number => Number(values[key] ?? 0);
  const shareOf = (part: number, whole: number): number | null =>
    whole > 0 ? Math.round((part / whole) * 1000) / 10 : null;
  return Object.fromEntries(
    columns.map(({ key, share }) => [key, share ? shareOf(at(share[0]), at(share[1])) : at(key)]),
  );
}

/** The rows are all of the SQL's groups, never a page of them, so their sum is the whole. */
function totalsOf(columns: Column[], rows: Row[]): ReportValues {
  const totalled = columns.filter(({ total }) => total !== 'none');
  const sums = totalled.map(({ key, total }) => {
    const counted = total === 'last' ? rows.slice(-1) : rows;
    return [key, sum(counted.map(({ values }) => Number(values[key])))] as const;
  });
  return complete(totalled, Object.fromEntries(sums));
}

export async function runReport(ctx: Context, input: ReportInput): Promise<ReportView> {
  const { report, period } = openReport(ctx, input);
  const { heading, chart, columns, totalLabel = 'Total' } = report;

  const found = await report.rows(ctx, period);
  const rows = found.map((row) => ({ ...row, values: complete(columns, row.values) }));
  const totals = totalsOf(columns, rows);
  const figures =
    report.figures?.(rows) ??
    columns
      .filter(({ secondary, share }) => !secondary || share)
      .map(({ key, label, type }) => ({ label, type, value: totals[key] ?? null, row: ALL_ROWS }));

  return { ...period, heading, chart, columns: columns.map(columnView), rows, totalLabel, totals, figures };
}
