import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { ACCOUNTS, ENTRY_KINDS, LINE } from './names.ts';
import { within } from './periods.ts';
import { inRow, isFilled, labelled, money, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const MOVEMENTS = [money('debits', 'Debits'), money('credits', 'Credits')];

const SHAPE = {
  group: 'Books',
  needs: ['finance:view', 'costs:view'],
  recordColumns: [
    ...LINE.columns,
    text('account', 'Account', { ...SECONDARY, words: ACCOUNTS }),
    ...MOVEMENTS,
  ],
} satisfies Partial<Report>;

function lines(period: Period, where: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT ${LINE.select}, coalesce(till.name, l.account::text) AS account,
      CASE WHEN l.amount > 0 THEN l.amount END AS debits, CASE WHEN l.amount < 0 THEN -l.amount END AS credits
    FROM "JournalLine" l ${LINE.joins} LEFT JOIN "CashAccount" till ON till.id = l."cashAccountId"
    WHERE ${within('l.day', period)} AND ${where}`;
}

export const trialBalance: Report = {
  ...SHAPE,
  title: 'Trial balance',
  summary: 'Each account’s movements, and its balance on the last day.',
  heading: 'Account',
  columns: [
    money('opening', 'At the start', SECONDARY),
    ...MOVEMENTS.map((column) => ({ ...column, ...SECONDARY })),
    money('debitBalance', 'Debit balance'),
    money('creditBalance', 'Credit balance'),
  ],
  chart: { kind: 'ranking', columns: ['debitBalance', 'creditBalance'] },
  async rows(ctx, { from, to }) {
    const accounts = sql`
      SELECT account::text AS key,
        sum(amount) FILTER (WHERE day < ${from}::date) AS opening,
        sum(amount) FILTER (WHERE day >= ${from}::date AND amount > 0) AS debits,
        -sum(amount) FILTER (WHERE day >= ${from}::date AND amount < 0) AS credits,
        greatest(sum(amount), 0) AS "debitBalance", greatest(-sum(amount), 0) AS "creditBalance"
      FROM "JournalLine" WHERE day <= ${to}::date GROUP BY account`;
    return labelled(ACCOUNTS, await readRows(ctx, accounts)).filter(isFilled);
  },
  // As an account rather than as text, which its index could not find.
  records: (period, row) =>
    lines(
      period,
      row && Object.hasOwn(ACCOUNTS, row) ? sql`l.account = ${row}::"Account"` : inRow(sql`l.account`, row),
    ),
};

export const journal: Report = {
  ...SHAPE,
  title: 'Journal',
  summary: 'Every debit and credit, by the kind of entry.',
  heading: 'Entry',
  columns: MOVEMENTS,
  chart: { kind: 'ranking', columns: ['debits'] },
  async rows(ctx, period) {
    const kinds = sql`
      SELECT kind::text AS key, sum(greatest(amount, 0)) AS debits, sum(greatest(-amount, 0)) AS credits
      FROM "JournalLine" WHERE ${within('day', period)} GROUP BY kind`;
    return labelled(ENTRY_KINDS, await readRows(ctx, kinds)).filter(isFilled);
  },
  records: (period, row) => lines(period, inRow(sql`l.kind`, row)),
};
