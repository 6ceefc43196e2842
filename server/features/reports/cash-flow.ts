import { Prisma } from '#server/platform/db/client.ts';
import { sum } from '#shared/currency.ts';
import { ALL_ROWS } from '#shared/features/reports.ts';
import { LINE } from './names.ts';
import { everyMonth, monthOf, monthPart, within } from './periods.ts';
import { money, readRows, readValues, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const KINDS = {
  clients: sql`l.kind IN ('client_paid', 'refund')`,
  suppliers: sql`l.kind IN ('supplier_paid', 'supplier_paid_us')`,
  rest: sql`l.kind IN ('expense', 'tax_paid', 'transfer', 'manual')`,
};

export const cashFlow: Report = {
  title: 'Cash flow',
  summary: 'Money into and out of the agency’s accounts. What went out is negative.',
  group: 'Books',
  needs: ['finance:view'],
  heading: 'Month',
  columns: [
    money('clients', 'Clients', SECONDARY),
    money('suppliers', 'Suppliers', SECONDARY),
    money('office', 'Office and tax', SECONDARY),
    money('other', 'Manual entries', SECONDARY),
    money('net', 'Net flow'),
    money('balance', 'Cash at the end', { total: 'last' }),
  ],
  chart: { kind: 'bars', columns: ['clients', 'suppliers', 'office'] },
  figures(rows) {
    const total = (key: string): number => sum(rows.map(({ values }) => Number(values[key])));
    return [
      { label: 'From clients', type: 'money', value: total('clients'), row: 'clients' },
      { label: 'To suppliers', type: 'money', value: total('suppliers'), row: 'suppliers' },
      { label: 'Office, tax and other', type: 'money', value: total('office') + total('other'), row: 'rest' },
      { label: 'Net flow', type: 'money', value: total('net'), row: ALL_ROWS },
    ];
  },
  async rows(ctx, period) {
    const [before] = await readValues(
      ctx,
      sql`SELECT sum(amount) AS balance FROM "JournalLine" WHERE account = 'cash' AND day < ${period.from}::date`,
    );
    // The two sides of a transfer cancel, which leaves its fee.
    const months = sql`
      SELECT ${monthOf(sql`day`)} AS key,
        sum(amount) FILTER (WHERE ${KINDS.clients}) AS clients,
        sum(amount) FILTER (WHERE ${KINDS.suppliers}) AS suppliers,
        sum(amount) FILTER (WHERE kind IN ('expense', 'tax_paid', 'transfer')) AS office,
        sum(amount) FILTER (WHERE kind = 'manual') AS other,
        sum(amount) FILTER (WHERE kind <> 'opening') AS net,
        sum(amount) AS change
      FROM "JournalLine" l WHERE account = 'cash' AND ${within('day', period)} GROUP BY 1`;
    let balance = Number(before?.balance ?? 0);
    return everyMonth(period, await readRows(ctx, months)).map((row) => {
      balance += Number(row.values.change ?? 0);
      return { ...row, values: { ...row.values, balance } };
    });
  },
  recordColumns: [...LINE.columns, text('account', 'Account', SECONDARY), money('net', 'Amount')],
  records: (period, row) => sql`
    SELECT ${LINE.select}, till.name AS account, l.amount AS net
    FROM "JournalLine" l ${LINE.joins} LEFT JOIN "CashAccount" till ON till.id = l."cashAccountId"
    WHERE l.account = 'cash' AND l.kind <> 'opening' AND ${
      row === 'clients' || row === 'suppliers' || row === 'rest'
        ? sql`${KINDS[row]} AND ${within('l.day', period)}`
        : within('l.day', monthPart(period, row))
    }`,
};
