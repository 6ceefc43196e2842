import { Prisma } from '#server/platform/db/client.ts';
import { heldBySale, moneyHeld } from '../books/money-held.ts';
import { SALE } from './names.ts';
import { inRow, money, type Report, valueAt } from './report.ts';

const { sql } = Prisma;

const AMOUNTS = [money('held', 'Held'), money('advanced', 'Advanced')];

export const moneyHeldReport: Report = {
  title: 'Money held for suppliers',
  summary: 'The suppliers’ share of what was collected, less what they were paid.',
  group: 'Owed and held',
  needs: ['finance:view'],
  asAt: true,
  heading: 'Position',
  columns: [money('amount', 'Amount', { total: 'none' })],
  chart: { kind: 'ranking', columns: ['amount'] },
  figures: (rows) =>
    rows.map(({ key, label }) => ({ label, type: 'money', value: valueAt(rows, key, 'amount'), row: key })),
  async rows(ctx, { to }) {
    const { held, advanced } = await moneyHeld(ctx, to);
    return [
      { key: 'held', label: 'Held for suppliers', values: { amount: held } },
      { key: 'advanced', label: 'Advanced for clients', values: { amount: advanced } },
    ];
  },
  recordColumns: [...SALE.columns, ...AMOUNTS],
  records: ({ to }, row) => sql`
    SELECT r."saleId"::text AS id, ${to}::date AS day, ${SALE.select},
      greatest(r.held, 0) AS held, greatest(-r.held, 0) AS advanced
    FROM (${heldBySale(to)}) r ${SALE.joins}
    WHERE ${inRow(sql`CASE WHEN r.held > 0 THEN 'held' ELSE 'advanced' END`, row)}`,
};
