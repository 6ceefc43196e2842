import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { dateToDay } from '#shared/days.ts';
import type { Period, ReportColumn, ReportValues } from '#shared/features/reports.ts';
import type { Permission } from '#shared/permissions.ts';

export interface Row {
  /** Names the row when its records are asked for. */
  key: string;
  label: string;
  values: ReportValues;
}

export interface Column extends ReportColumn {
  /** Beyond the report's own permissions. Without it, the column is absent from the reply. */
  needs?: Permission;
  /** Money and counts add up, unless they are a running balance or must not be netted. */
  total?: 'last' | 'none';
  /** One column as a percentage of another, in each row and in the totals. */
  share?: [part: string, whole: string];
  /** What to show for each code that the SQL gives. */
  words?: Record<string, string>;
}

export interface Figure extends Pick<ReportColumn, 'label' | 'type'> {
  value: ReportValues[string];
  /** Whose records it opens. */
  row: string;
}

/** A table of groups, with a chart and the records behind each group. */
export interface Report {
  title: string;
  summary: string;
  group: string;
  /** All of them. */
  needs: Permission[];
  /** It gives balances on the period's last day, and ignores the first. */
  asAt?: true;
  /** It tells how things stand now, whatever the period. */
  todayOnly?: true;
  /** Over the rows' labels. */
  heading: string;
  totalLabel?: string;
  columns: Column[];
  chart: { kind: 'bars' | 'ranking'; columns: string[] };
  /** What stands above the chart, when it is not the totals. */
  figures?: (rows: Row[]) => Figure[];
  rows(ctx: Context, period: Period): Promise<Row[]>;
  /** One that has the key of a column above adds up to it. The first carries the link. */
  recordColumns: Column[];
  /**
   * The records behind a row, or behind them all when `row` is null. Besides `recordColumns` it selects a unique text `id`
   * and a `day`, which order it, and `page` and `pageId`: the kind of record that it links to, and which.
   */
  records(period: Period, row: string | null): Prisma.Sql;
}

function column(type: Column['type']): (key: string, label: string, more?: Partial<Column>) => Column {
  return (key, label, more) => ({ key, label, type, ...more });
}

export const text = column('text');
export const date = column('day');
export const money = column('money');
export const count = column('count');
export const percent = column('percent');
export const SECONDARY = { secondary: true };

function plain(value: unknown): ReportValues[string] {
  if (value instanceof Date) return dateToDay(value);
  return value === null || typeof value === 'string' ? value : Number(value);
}

export async function readValues(ctx: Context, query: Prisma.Sql): Promise<ReportValues[]> {
  const found = await ctx.db.$queryRaw<object[]>(query);
  return found.map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, plain(value)])),
  );
}

/** For SQL that selects a `key`, a `label` unless the key will do, and the report's columns. */
export async function readRows(ctx: Context, query: Prisma.Sql): Promise<Row[]> {
  return (await readValues(ctx, query)).map(({ key, label, ...values }) => ({
    key: String(key),
    label: String(label ?? key),
    values,
  }));
}

/** A row for each label, in that order, whether or not the SQL found anything for it. */
export function labelled(labels: Record<string, string>, rows: Row[]): Row[] {
  const values = new Map(rows.map((row) => [row.key, row.values]));
  return Object.entries(labels).map(([key, label]) => ({ key, label, values: values.get(key) ?? {} }));
}

export const isFilled = ({ values }: Row): boolean => Object.values(values).some(Boolean);

export function valueAt(rows: Row[], key: string, column: string): number {
  return Number(rows.find((row) => row.key === key)?.values[column] ?? 0);
}

/** Compared as text, so that no key can be a bad cast. */
export function inRow(key: Prisma.Sql, row: string | null): Prisma.Sql {
  return row === null ? Prisma.sql`true` : Prisma.sql`(${key})::text = ${row}`;
}
