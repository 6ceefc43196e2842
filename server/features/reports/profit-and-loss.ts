import { Prisma } from '#server/platform/db/client.ts';
import { sum } from '#shared/currency.ts';
import { EXPENSE_CATEGORIES } from '#shared/features/cash.ts';
import { ALL_ROWS, type Period } from '#shared/features/reports.ts';
import { ACCOUNTS, LINE } from './names.ts';
import { within } from './periods.ts';
import { inRow, isFilled, labelled, money, readRows, type Report, valueAt } from './report.ts';

const { sql } = Prisma;

const INCOME = { commission: ACCOUNTS.commission, exchange_difference: ACCOUNTS.exchange_difference };
const COSTS = { fees: ACCOUNTS.fees, ...EXPENSE_CATEGORIES };
const PROFIT = 'Profit before income tax';

const KEY = sql`
  CASE WHEN l.account <> 'expense' THEN l.account::text ELSE coalesce((
    SELECT category::text FROM "JournalEntry" e JOIN "Voucher" v ON v.id = e."sourceId" WHERE e.id = l."entryId"
  ), 'other') END`;

const counted = (period: Period): Prisma.Sql => sql`
  l.account IN ('commission', 'exchange_difference', 'fees', 'expense') AND l.kind <> 'opening' AND ${within('l.day', period)}`;

/** Each figure stands for several rows. */
const SIDES = new Map([
  ['income', sql`l.account IN ('commission', 'exchange_difference')`],
  ['costs', sql`l.account IN ('fees', 'expense')`],
]);

export const profitAndLoss: Report = {
  title: 'Profit and loss',
  summary: 'Net commission as invoiced, less fees and office expenses.',
  group: 'Books',
  needs: ['finance:view', 'costs:view'],
  heading: 'Item',
  totalLabel: PROFIT,
  columns: [money('amount', 'Amount')],
  chart: { kind: 'ranking', columns: ['amount'] },
  figures(rows) {
    const total = (labels: object): number =>
      sum(Object.keys(labels).map((key) => valueAt(rows, key, 'amount')));
    return [
      { label: 'Net commission', type: 'money', value: total(INCOME), row: 'income' },
      { label: 'Fees and expenses', type: 'money', value: total(COSTS), row: 'costs' },
      { label: PROFIT, type: 'money', value: total(INCOME) + total(COSTS), row: ALL_ROWS },
    ];
  },
  async rows(ctx, period) {
    const rows = await readRows(
      ctx,
      sql`SELECT ${KEY} AS key, -sum(l.amount) AS amount FROM "JournalLine" l WHERE ${counted(period)} GROUP BY 1`,
    );
    return labelled({ ...INCOME, ...COSTS }, rows).filter(isFilled);
  },
  recordColumns: [...LINE.columns, money('amount', 'Amount')],
  records: (period, row) => sql`
    SELECT ${LINE.select}, -l.amount AS amount FROM "JournalLine" l ${LINE.joins}
    WHERE ${counted(period)} AND ${SIDES.get(row ?? '') ?? inRow(KEY, row)}`,
};
