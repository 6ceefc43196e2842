import { Prisma } from '#server/platform/db/client.ts';
import { sum } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { closedValue, SALE } from './names.ts';
import {
  type Column,
  count,
  date,
  inRow,
  isFilled,
  labelled,
  money,
  readRows,
  type Report,
  SECONDARY,
  text,
  valueAt,
} from './report.ts';

const { sql } = Prisma;

const LATE = {
  '1-30': '1 to 30 days late',
  '31-60': '31 to 60 days late',
  '61-90': '61 to 90 days late',
  'over-90': 'Over 90 days late',
};
const SHOWN_WHEN_FILLED = { undated: 'No due date', ahead: 'Paid ahead of invoicing' };

/** Each figure stands for several rows. */
const FIGURES = new Map([
  ['owed', sql`r.amount > 0`],
  ['overdue', sql`r.amount > 0 AND r.late > 0`],
]);

/** A debt with no due date is listed last. */
const LAST_DAY: Day = '2199-12-31';

interface Ageing extends Pick<Report, 'title' | 'summary'> {
  /** What a debt is called, and all of them together. */
  items: string;
  owed: string;
  /** Selects each debt's `amount` and `due` date. */
  debts: (asAt: Day) => Prisma.Sql;
  /** For the debt `r`. */
  named: (asAt: Day) => { select: Prisma.Sql; joins: Prisma.Sql };
  nameColumns: Column[];
}

function ageing({ items, owed, debts, named, nameColumns, ...words }: Ageing): Report {
  const aged = (asAt: Day): Prisma.Sql => sql`
    SELECT *, CASE
      WHEN amount < 0 THEN 'ahead' WHEN late IS NULL THEN 'undated' WHEN late <= 0 THEN 'current'
      WHEN late <= 30 THEN '1-30' WHEN late <= 60 THEN '31-60' WHEN late <= 90 THEN '61-90' ELSE 'over-90'
    END AS key
    FROM (SELECT *, ${asAt}::date - due AS late FROM (${debts(asAt)}) debts WHERE amount <> 0) debts`;

  return {
    ...words,
    group: 'Owed and held',
    needs: ['finance:view'],
    asAt: true,
    heading: 'Age',
    columns: [count('items', items, SECONDARY), money('amount', 'Owed')],
    chart: { kind: 'ranking', columns: ['amount'] },
    figures: (rows) => {
      const total = (keys: string[]): number => sum(keys.map((key) => valueAt(rows, key, 'amount')));
      const late = Object.keys(LATE);
      return [
        { label: owed, type: 'money', value: total(['current', 'undated', ...late]), row: 'owed' },
        { label: 'Overdue', type: 'money', value: total(late), row: 'overdue' },
      ];
    },
    async rows(ctx, { to }) {
      const rows = await readRows(
        ctx,
        sql`SELECT key, count(*) AS items, sum(amount) AS amount FROM (${aged(to)}) aged GROUP BY key`,
      );
      return [
        ...labelled({ current: 'Not overdue', ...LATE }, rows),
        ...labelled(SHOWN_WHEN_FILLED, rows).filter(isFilled),
      ];
    },
    recordColumns: [
      ...nameColumns,
      date('due', 'Due'),
      count('late', 'Days late', { ...SECONDARY, total: 'none' }),
      money('amount', 'Owed'),
    ],
    records: ({ to }, row) => sql`
      SELECT r.id, coalesce(r.due, ${LAST_DAY}::date) AS day, r.due, r.amount, ${named(to).select},
        CASE WHEN r.late > 0 AND r.amount > 0 THEN r.late END AS late
      FROM (${aged(to)}) r ${named(to).joins}
      WHERE ${FIGURES.get(row ?? '') ?? inRow(sql`r.key`, row)}`,
  };
}

export const receivables = ageing({
  title: 'Receivables by age',
  summary: 'What clients owe, by the due date of each instalment.',
  items: 'Instalments',
  owed: 'Owed by clients',
  // Payments settle the earliest instalment first, so a balance fills them from the last one backwards.
  // `upTo` is how much of it fits in an instalment and those after it. The first takes whatever is left.
  debts: (asAt) => sql`
    SELECT concat("invoiceId", ':', position) AS id, "invoiceId", due,
      "upTo" - coalesce(lead("upTo") OVER (PARTITION BY "invoiceId" ORDER BY position), 0) AS amount
    FROM (
      SELECT owing."invoiceId", part.position, coalesce(part."dueDate", invoice."dueDate") AS due,
        CASE WHEN lead(part.position) OVER backwards IS NULL THEN owing.balance ELSE least(
          owing.balance, round(sum(part.amount) OVER backwards * invoice."baseTotal" / nullif(invoice.total, 0))
        ) END AS "upTo"
      FROM (
        SELECT "invoiceId", sum(amount) AS balance FROM "JournalLine"
        WHERE account = 'receivable' AND day <= ${asAt}::date GROUP BY "invoiceId" HAVING sum(amount) <> 0
      ) owing
      LEFT JOIN "Invoice" invoice ON invoice.id = owing."invoiceId"
      LEFT JOIN "InvoiceInstalment" part ON part."invoiceId" = owing."invoiceId"
      WINDOW backwards AS (PARTITION BY owing."invoiceId" ORDER BY part.position DESC)
    ) parts`,
  named: () => ({
    select: sql`invoice.number, client.name AS client, 'invoice' AS page, invoice.id AS "pageId"`,
    joins: sql`
      LEFT JOIN "Invoice" invoice ON invoice.id = r."invoiceId"
      LEFT JOIN "Client" client ON client.id = invoice."clientId"`,
  }),
  nameColumns: [text('number', 'Invoice'), text('client', 'Client', SECONDARY)],
});

export const payables = ageing({
  title: 'Payables by age',
  summary: 'What is owed to suppliers on invoiced sales, by their due dates.',
  items: 'Lines',
  owed: 'Owed to suppliers',
  debts: (asAt) => sql`
    SELECT concat(owing."saleLineId") AS id, owing.*, line.description,
      CASE WHEN closed.through IS NULL THEN line."supplierDueDate" ELSE closed.value::date END AS due
    FROM (
      SELECT "saleLineId", "saleId", -sum(amount) AS amount FROM "JournalLine"
      WHERE account = 'supplier_payable' AND day <= ${asAt}::date GROUP BY "saleLineId", "saleId" HAVING sum(amount) <> 0
    ) owing
    LEFT JOIN "SaleLine" line ON line.id = owing."saleLineId"
    ${closedValue(sql`owing."saleLineId"`, sql`${asAt}::date`)}`,
  // The supplier is the one in the books on that day, since a line's can be corrected later.
  named: (asAt) => ({
    select: sql`coalesce(booking.number, invoice.number) AS number, r.description, 'payable' AS page, r."saleLineId" AS "pageId", (
      SELECT coalesce(supplier.name, 'No supplier') FROM "JournalLine" l LEFT JOIN "Supplier" supplier ON supplier.id = l."supplierId"
      WHERE l."saleLineId" = r."saleLineId" AND l.account = 'supplier_payable' AND l.day <= ${asAt}::date
      ORDER BY l."entryId" DESC, l.amount LIMIT 1
    ) AS supplier`,
    joins: SALE.joins,
  }),
  nameColumns: [
    text('supplier', 'Supplier'),
    text('number', 'Sale', SECONDARY),
    text('description', 'For', SECONDARY),
  ],
});
