import { readdir, readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { detailsOf } from '#server/features/audit/details.ts';
import { TIMELINE_EVENTS } from '#server/features/client-overview/event-wording.ts';
import { detailText, RECORD_NOUNS } from '#shared/features/audit.ts';

const BANK = '00000000-0000-7000-8000-000000000001';
const names = new Map([[BANK, { name: 'BDO', url: null }]]);

test('every type of record that an act audits can be filtered by', async () => {
  const files = (await readdir('server/features', { recursive: true })).filter((name) =>
    name.endsWith('.ts'),
  );
  const sources = await Promise.all(files.map((name) => readFile(`server/features/${name}`, 'utf8')));
  const written = [...sources.join('').matchAll(/(?:recordEvent|eventRow)\(\s*ctx,\s*['`](\w+)\./g)];
  const types = new Set([
    ...written.map(([, type]) => type),
    ...TIMELINE_EVENTS.map((type) => type.split('.')[0]),
  ]);
  expect(types).toEqual(new Set(Object.keys(RECORD_NOUNS)));
});

test.each([
  [
    'enquiry.moved',
    { from: 'new', stage: 'lost', reason: 'too_dear' },
    ['Stage: New → Lost', 'Reason: too_dear'],
  ],
  ['task.rescheduled', { from: null, to: '2027-03-05' }, ['Due date: none → Mar 05, 2027']],
  [
    'booking.rescheduled',
    {
      startDate: '2027-04-02',
      endDate: '2027-04-09',
      previousStartDate: '2027-04-01',
      previousEndDate: '2027-04-09',
    },
    ['Start date: Apr 01, 2027 → Apr 02, 2027'],
  ],
  [
    'payable.corrected',
    {
      from: { cost: 10_000, currency: 'USD', supplier: 'A' },
      to: { cost: 12_050, currency: 'USD', supplier: 'A' },
    },
    ['Cost: USD\u00a0100.00 → USD\u00a0120.50'],
  ],
  [
    'quote.updated',
    {
      amount: 200,
      currency: 'USD',
      changes: { total: { from: 100, to: 200 }, baseTotal: { from: 5800, to: 11_600 } },
    },
    ['Total: USD\u00a01.00 → USD\u00a02.00', 'Total in PHP: ₱58.00 → ₱116.00'],
  ],
  ['month.closed', { warnings: [], statements: { [BANK]: -120 } }, ['Statements: BDO -₱1.20']],
  [
    'tax_year.quarters_entered',
    { quarters: '[{"quarter":1,"paid":50000}]' },
    ['Quarters: Quarter 1, Paid ₱500.00'],
  ],
  ['user.renamed', { lastName: { from: 'Cruz', to: 'Abad' } }, ['Last name: Cruz → Abad']],
  ['role.permissions_changed', { granted: ['costs:view'], revoked: [] }, ['Granted: Costs view']],
  ['counter.raised', { changes: { value: { from: 12, to: 40 } } }, ['Last number used: 12 → 40']],
  ['rate.removed', { was: '58.2' }, ['Rate: 58.2 → none']],
  [
    'user.updated',
    { token: 'abc', changes: { passportNumber: { from: 'P1', to: 'P2' } } },
    ['Passport number: changed'],
  ],
])('%s is put in words', (type, data, expected) => {
  expect(detailsOf(type, data, names, '').map(detailText)).toEqual(expected);
});
