import { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import { addDays, isDay, startOfManilaDay, startOfMonth } from '#shared/days.ts';
import { formatMonth, type Period, periodAround } from '#shared/features/reports.ts';
import { labelled, type Row } from './report.ts';

const { sql, raw } = Prisma;

/** For a `date` column. */
export function within(column: string, { from, to }: Period): Prisma.Sql {
  return sql`${raw(column)} BETWEEN ${from}::date AND ${to}::date`;
}

/** For a column of instants, which are stored in UTC. */
export function madeWithin(column: string, { from, to }: Period): Prisma.Sql {
  const start = startOfManilaDay(from).toISOString();
  const end = startOfManilaDay(addDays(to, 1)).toISOString();
  return sql`${raw(column)} >= ${start}::timestamp AND ${raw(column)} < ${end}::timestamp`;
}

export const manilaDayOf = (column: string): Prisma.Sql => raw(`(${column} + interval '8 hours')::date`);

/** The month's first day, which is the key of a month's row. */
export const monthOf = (day: Prisma.Sql): Prisma.Sql => sql`date_trunc('month', ${day}::timestamp)::date`;

export function everyMonth({ from, to }: Period, rows: Row[]): Row[] {
  const labels: Record<string, string> = {};
  for (let month = startOfMonth(from); month <= to; month = startOfMonth(month, 1))
    labels[month] = formatMonth(month);
  return labelled(labels, rows);
}

/** The part of the period that a month's row covers. */
export function monthPart(period: Period, row: string | null): Period {
  if (row === null) return period;
  if (!isDay(row)) throw invalidField('row', 'Choose a month by its first day');
  const { from, to } = periodAround(row, 'month');
  return { from: from > period.from ? from : period.from, to: to < period.to ? to : period.to };
}
