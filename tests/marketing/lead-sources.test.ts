import { expect, test } from 'vitest';
import { addClient, app, LINES, useMarketing } from './set-up.ts';

useMarketing();

test('lead sources group spellings that differ by case, and give each one’s conversion', async () => {
  const { api } = await app.as('manager');
  const ana = await addClient(api, 'Ana', { source: 'Facebook' });
  const ben = await addClient(api, 'Ben', { source: 'facebook' });
  await addClient(api, 'Cora', { source: 'Facebook' });
  await addClient(api, 'Dan');
  await api.enquiries.create.mutate({ clientId: ben.id, destination: 'Cebu' });
  const quote = await api.quotes.create.mutate({ clientId: ben.id, title: 'Cebu', lines: LINES });
  await api.quotes.accept.mutate({ id: quote.id });
  await api.enquiries.create.mutate({ clientId: ana.id, destination: 'Bohol' });
  const { rows } = await api.reports.run.query({ id: 'lead-sources' });
  expect(rows.map(({ label, values }) => [label, ...Object.values(values)])).toEqual([
    ['Facebook', 3, 2, 1, 1, 33.3, 1_500_000],
    ['Not recorded', 1, 0, 0, 0, 0, 0],
  ]);
  expect((await api.reports.records.query({ id: 'lead-sources', row: rows[0]!.key })).total).toBe(3);
});
