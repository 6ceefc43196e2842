import { expect } from 'vitest';
import type { Api } from '#tests/support/browser.ts';

export const BOTH = { from: '2027-03-01', to: '2027-04-30' };
export const MARCH = { from: '2027-03-01', to: '2027-03-31' };

/** The rows that hold anything, then the totals, with money in pesos. */
export async function table(api: Api, id, period: object = BOTH) {
  const { columns, rows, totals } = await api.reports.run.query({ id, ...period });
  const cells = (values) =>
    columns.map(({ key, type }) => (type === 'money' ? values[key] / 100 : values[key]));
  return [
    ...rows.map(({ label, values }) => [label, ...cells(values)]).filter((row) => row.slice(1).some(Boolean)),
    ...(Object.keys(totals).length > 0 ? [cells(totals)] : []),
  ];
}

export async function allRecords(api: Api, input, limit = 200) {
  const first = await api.reports.records.query({ ...input, limit });
  const items = [...first.items];
  for (let cursor = first.nextCursor; cursor;) {
    const page = await api.reports.records.query({ ...input, limit, cursor });
    expect([page.total, page.totals]).toEqual([first.total, first.totals]);
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return { ...first, items };
}
