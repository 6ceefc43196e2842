import * as z from 'zod';
import { addDays, type Day, formatDay, startOfMonth } from '../days.ts';
import { day, text } from '../fields.ts';
import { linkTo } from '../links.ts';
import { listInput } from '../lists.ts';

const REPORT_IDS = [
  'sales-by-month',
  'sales-by-agent',
  'sales-by-destination',
  'sales-by-supplier',
  'receivables',
  'payables',
  'money-held',
  'cash-flow',
  'profit-and-loss',
  'trial-balance',
  'journal',
  'quote-conversion',
  'clients',
  'lead-sources',
  'bookings',
  'tasks',
  'members-by-tier',
  'miles-by-month',
  'repeat-bookings',
] as const;
export type ReportId = (typeof REPORT_IDS)[number];

/** Both days are included. A report of balances is as at `to`. */
export interface Period {
  from: Day;
  to: Day;
}

/** In place of a row's key: the records behind the whole report. */
export const ALL_ROWS = 'all';

/** A report's page or, with `row`, the records behind that row. The period is by default this year so far. */
export function reportLink(id: ReportId, view: Partial<Period> & { row?: string } = {}): string {
  const query = Object.entries(view).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return [linkTo.report(id), query.join('&')].filter(Boolean).join('?');
}

export const REPORT_EXPORT_PATH = '/files/exports/report';

export const reportInput = z.object({
  id: z.enum(REPORT_IDS, 'Choose one of the reports'),
  from: day.optional(),
  to: day.optional(),
});
export type ReportInput = z.output<typeof reportInput>;

const rowKey = text(1000).min(1, 'Choose a row');

export const reportRecordsInput = reportInput
  .extend(listInput.pick({ limit: true, cursor: true }).shape)
  .extend({ row: rowKey.default(ALL_ROWS) });
export type ReportRecordsInput = z.output<typeof reportRecordsInput>;

export const reportExportInput = z.object({
  format: z.enum(['csv', 'xlsx'], 'Choose csv or xlsx'),
  /** With `row`, the file holds the records behind it. */
  filter: reportInput.extend({ row: rowKey.optional() }),
});
export type ReportExportInput = z.output<typeof reportExportInput>;

export const BACKWARDS_PERIOD = 'Choose a last day on or after the first';

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** The whole month, quarter or year that holds this day, or one so many before or after it. */
export function periodAround(day: Day, unit: keyof typeof MONTHS_IN, later = 0): Period {
  const months = MONTHS_IN[unit];
  const from = startOfMonth(day, later * months - ((Number(day.slice(5, 7)) - 1) % months));
  return { from, to: addDays(startOfMonth(from, months), -1) };
}

/** `Mar 2027` */
export const formatMonth = (day: Day): string => formatDay(day).replace(/ \d\d,/, '');

export interface ReportColumn {
  key: string;
  label: string;
  /** Money is in centavos, and a percentage has one decimal place. */
  type: 'text' | 'day' | 'money' | 'count' | 'percent';
  /** Left out on a phone. */
  secondary?: boolean;
}

/** By the key of a column. */
export type ReportValues = Record<string, string | number | null>;
