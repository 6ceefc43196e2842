import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import { voucherLink } from '#shared/features/cash.ts';
import { payablePath, supplierPaymentPath } from '#shared/features/payables.ts';
import {
  ALL_ROWS,
  type ReportColumn,
  type ReportRecordsInput,
  type ReportValues,
} from '#shared/features/reports.ts';
import { day, text } from '#shared/fields.ts';
import { linkTo } from '#shared/links.ts';
import type { Page } from '#shared/lists.ts';
import { openReport } from './catalogue.ts';
import { type Column, readValues } from './report.ts';
import { columnView } from './run-report.ts';

const { sql, raw } = Prisma;

const PAGES = { ...linkTo, voucher: voucherLink, payable: payablePath, supplierPayment: supplierPaymentPath };

interface ReportRecord {
  id: string;
  url: string | null;
  values: ReportValues;
}

export interface RecordsPage extends Page<ReportRecord> {
  columns: ReportColumn[];
  /** Of every page. */
  totals: ReportValues;
}

/** The totals ride in the cursor, so that only the first page pays for adding up. */
const cursorShape = z.object({
  day,
  id: text(100),
  total: z.number(),
  totals: z.record(z.string(), z.number()),
});

function readCursor(cursor: string): z.output<typeof cursorShape> {
  try {
    return cursorShape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidField('cursor', 'It does not belong to this list. Start again from the first page.');
  }
}

async function addUp(
  ctx: Context,
  records: Prisma.Sql,
  columns: Column[],
): Promise<Pick<RecordsPage, 'total' | 'totals'>> {
  const sums = columns
    .filter(({ type, total }) => (type === 'money' || type === 'count') && total !== 'none')
    .map(({ key }) => raw(`coalesce(sum("${key}"), 0) AS "${key}"`));
  const selected = Prisma.join([sql`count(*) AS "recordCount"`, ...sums]);
  const [found] = await readValues(ctx, sql`SELECT ${selected} FROM (${records}) records`);
  const { recordCount, ...totals } = found ?? {};
  return { total: Number(recordCount), totals };
}

function recordView(columns: Column[], found: ReportValues): ReportRecord {
  const { id, page, pageId } = found;
  const values = columns.map(({ key, words = {} }) => {
    const value = found[key] ?? null;
    return [key, value !== null && Object.hasOwn(words, value) ? (words[value] ?? value) : value] as const;
  });
  return {
    id: String(id),
    url: pageId ? PAGES[page as keyof typeof PAGES](String(pageId)) : null,
    values: Object.fromEntries(values),
  };
}

/** One page of the records behind a row, oldest first. */
export async function readRecords(ctx: Context, input: ReportRecordsInput): Promise<RecordsPage> {
  const { report, period } = openReport(ctx, input);
  const columns = report.recordColumns;
  const records = report.records(period, input.row === ALL_ROWS ? null : input.row);

  const after = input.cursor ? readCursor(input.cursor) : null;
  const rest = after
    ? sql`day >= ${after.day}::date AND (day > ${after.day}::date OR id > ${after.id})`
    : sql`true`;
  const found = await readValues(
    ctx,
    sql`SELECT * FROM (${records}) records WHERE ${rest} ORDER BY day, id LIMIT ${input.limit + 1}`,
  );
  const { total, totals } = after ?? (await addUp(ctx, records, columns));
  const last = found.length > input.limit ? found[input.limit - 1] : undefined;
  const next = last && JSON.stringify({ day: last.day, id: last.id, total, totals });

  return {
    columns: columns.map(columnView),
    items: found.slice(0, input.limit).map((record) => recordView(columns, record)),
    total,
    totals,
    nextCursor: next ? Buffer.from(next).toString('base64url') : null,
  };
}
