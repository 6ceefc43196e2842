import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { closedValue, SALE } from './names.ts';
import { everyMonth, monthOf, monthPart, within } from './periods.ts';
import { date, inRow, money, percent, readRows, type Report, SECONDARY } from './report.ts';

const { sql } = Prisma;

const AMOUNTS = [money('sales', 'Sales'), money('netCommission', 'Net commission', { needs: 'costs:view' })];
const SUMS = sql`sum(sales) AS sales, sum("netCommission") AS "netCommission"`;
const NOT_CANCELLED_OUT = sql`sum(sales) <> 0 OR sum("netCommission") <> 0`;

const SHAPE = {
  group: 'Sales',
  needs: ['finance:view'],
  columns: [
    ...AMOUNTS,
    percent('margin', 'Margin', { ...SECONDARY, needs: 'costs:view', share: ['netCommission', 'sales'] }),
  ],
  recordColumns: [...SALE.columns, date('day', 'Date', SECONDARY), ...AMOUNTS],
} satisfies Partial<Report>;

/** The period's sales and net commission, for each value of the `groups`. A corrected supplier moves a sale between them. */
function salesBy(groups: Prisma.Sql, period: Period): Prisma.Sql {
  return sql`
    SELECT ${groups}, min(day) AS first,
      sum(CASE account WHEN 'receivable' THEN amount WHEN 'direct_sales' THEN -amount ELSE 0 END) AS sales,
      sum(CASE WHEN account IN ('commission', 'exchange_difference') THEN -amount ELSE 0 END) AS "netCommission"
    FROM "JournalLine"
    WHERE account IN ('receivable', 'direct_sales', 'commission', 'exchange_difference') AND ${within('day', period)}
      AND kind <> 'opening' AND (account <> 'receivable' OR kind IN ('invoice_issued', 'credit_note', 'cost_changed'))
    GROUP BY ${groups}`;
}

function eachSale(parts: Prisma.Sql, where: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT coalesce(r."saleId"::text, '') AS id, r.day, ${SALE.select}, r.sales, r."netCommission"
    FROM (
      SELECT "saleId", min(first) AS day, ${SUMS} FROM (${parts}) parts WHERE ${where}
      GROUP BY "saleId" HAVING ${NOT_CANCELLED_OUT}
    ) r ${SALE.joins}`;
}

export const salesByMonth: Report = {
  ...SHAPE,
  title: 'Sales by month',
  summary: 'What was invoiced, and what the agency keeps of it.',
  heading: 'Month',
  chart: { kind: 'bars', columns: ['sales', 'netCommission'] },
  async rows(ctx, period) {
    const months = sql`
      SELECT ${monthOf(sql`day`)} AS key, ${SUMS} FROM (${salesBy(sql`day`, period)}) days GROUP BY 1`;
    return everyMonth(period, await readRows(ctx, months));
  },
  records: (period, row) => eachSale(salesBy(sql`"saleId"`, monthPart(period, row)), sql`true`),
};

/** `parts` gives each sale's amounts, with the `key` and `label` of the row that they belong in. */
function ranking(
  words: Pick<Report, 'title' | 'summary' | 'heading'>,
  parts: (period: Period) => Prisma.Sql,
): Report {
  return {
    ...SHAPE,
    ...words,
    chart: { kind: 'ranking', columns: ['sales', 'netCommission'] },
    rows: (ctx, period) =>
      readRows(
        ctx,
        sql`
          SELECT key, min(label COLLATE "C") AS label, ${SUMS} FROM (${parts(period)}) parts
          GROUP BY key HAVING ${NOT_CANCELLED_OUT} ORDER BY sales DESC, key`,
      ),
    records: (period, row) => eachSale(parts(period), inRow(sql`key`, row)),
  };
}

export const salesByAgent = ranking(
  {
    title: 'Sales by agent',
    summary: 'By who sold the booking, whoever looks after it now.',
    heading: 'Agent',
  },
  (period) => sql`
    SELECT s.*, coalesce(agent.id::text, 'none') AS key,
      coalesce(agent."firstName" || ' ' || agent."lastName", 'No booking') AS label
    FROM (${salesBy(sql`"saleId"`, period)}) s
    LEFT JOIN "Booking" booking ON booking.id = s."saleId"
    LEFT JOIN "User" agent ON agent.id = booking."soldById"`,
);

export const salesByDestination = ranking(
  {
    title: 'Sales by destination',
    summary: 'Where the bookings go, and what each place earns.',
    heading: 'Destination',
  },
  (period) => sql`
    SELECT places.*, coalesce('to:' || lower(place), 'none') AS key, coalesce(place, 'No destination') AS label
    FROM (
      SELECT s.*, CASE WHEN closed.through IS NULL THEN booking.destination ELSE closed.value END AS place
      FROM (${salesBy(sql`"saleId", day`, period)}) s
      LEFT JOIN "Booking" booking ON booking.id = s."saleId"
      ${closedValue(sql`s."saleId"`, sql`s.day`)}
    ) places`,
);

export const salesBySupplier = ranking(
  {
    title: 'Sales by supplier',
    summary: 'Whose services were sold, and what they earn.',
    heading: 'Supplier',
  },
  (period) => sql`
    SELECT s.*, coalesce(supplier.id::text, 'none') AS key, coalesce(supplier.name, 'No supplier') AS label
    FROM (${salesBy(sql`"saleId", "supplierId"`, period)}) s
    LEFT JOIN "Supplier" supplier ON supplier.id = s."supplierId"`,
);
