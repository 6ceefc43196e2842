import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount, toMinor } from '#server/features/imports/reading/amounts.ts';
import { checkSettled, readFile } from '#server/features/imports/reading/read-file.ts';
import { serviceReader } from '#server/features/imports/reading/read-services.ts';
import { supplierReader } from '#server/features/imports/reading/read-suppliers.ts';
import { formatAmount, MAX_AMOUNT } from '#shared/currency.ts';
import type { ImportChoices } from '#shared/features/imports.ts';
import { csv, rawWorkbook, workbook } from '#tests/imports/files.ts';

const services = (file: Buffer, choices: ImportChoices = {}) =>
  readFile(serviceReader, file, choices, '2026-12-25');
const suppliers = (file: Buffer, choices: ImportChoices = {}) =>
  readFile(supplierReader, file, choices, '2026-12-25');

const priceList = (separator: string, amounts: string[]) =>
  csv(`Name${separator}Price`, ...amounts.map((amount) => `Tour${separator}"${amount}"`));

async function prices(file: Buffer, choices: ImportChoices = {}) {
  const read = await services(file, choices);
  checkSettled(read, choices, 'Say which.');
  return read.items.map(({ unitPrice }) => unitPrice);
}

test.each([
  ['₱1,250.50', 125_050, 'PHP'],
  ['P1,250', 125_000, 'PHP'],
  ['Php. 1 250.5/pax', 125_050, 'PHP'],
  ['1.250,50 €', 125_050, 'EUR'],
  ["1'250.-", 125_000, 'PHP'],
  ['USD 120', 12_000, 'USD'],
  ['$120 SGD', 12_000, 'SGD'],
  ['JPY 12,000', 12_000, 'JPY'],
  ['.5', 50, 'PHP'],
  ['0', 0, 'PHP'],
  ['Free', 0, 'PHP'],
  ['1250.4999999999998', 125_050, 'PHP'],
])('%s is read exactly', async (text, unitPrice, currency) => {
  expect(await services(priceList(',', [text]))).toMatchObject({
    items: [{ unitPrice, currency }],
    questions: [],
    warnings: [],
  });
});

test.each([
  ['(500)', /means -₱500\.00/],
  ['500-', /below zero/],
  ['1,200-1,500', /not an amount/],
  ['12k', /not an amount/],
  ['10%', /not an amount/],
  ['1,25,0', /not an amount/],
  ['MYR 50', /not an amount/],
  ['99999999999999', /over the limit/],
  ['TBA', /no price/],
])('%s rejects its row', async (text, reason) => {
  expect((await services(priceList(',', [text]))).rejected).toMatchObject([
    { reason: expect.stringMatching(reason) },
  ]);
});

test('a column settles its own decimal mark, or a person is asked', async () => {
  expect(await prices(priceList(';', ['1.250', '980,50']))).toEqual([125_000, 98_050]);
  expect(await prices(priceList(';', ['1,250', '980.50']))).toEqual([125_000, 98_050]);
  const doubtful = [
    priceList(',', ['1.250']),
    priceList(';', ['1,250']),
    priceList(',', ['1,250', '9,50', '9.50']),
  ];
  for (const file of doubtful) await expect(prices(file)).rejects.toThrow(/1[.,]250.*row 2.*Say which/);
  expect(await prices(doubtful[0]!, { decimal: 'comma' })).toEqual([125_000]);
  expect(await prices(doubtful[0]!, { decimal: 'point' })).toEqual([125]);

  const mixed = await services(csv('Name;Cost;Price', 'A;1.250;1,500', 'B;9,50;12.50'));
  expect(mixed.items[0]).toMatchObject({ unitCost: 125_000, unitPrice: 150_000 });
});

test('a column in any style is read exactly, or else asked about', async () => {
  const amounts = fc.array(
    fc.oneof(
      fc.nat(MAX_AMOUNT),
      fc.nat(999_999).map((whole) => whole * 100),
    ),
    { minLength: 1, maxLength: 4 },
  );
  const style = fc.record({
    comma: fc.boolean(),
    group: fc.constantFrom(',', ' ', '\u00a0', "'", ''),
    trimmed: fc.boolean(),
    frame: fc.constantFrom('#', '₱#', 'PHP #', '# pesos'),
  });
  await fc.assert(
    fc.asyncProperty(amounts, style, async (minor, { comma, group, trimmed, frame }) => {
      const texts = minor.map((amount) => {
        const text = formatAmount(amount)
          .replaceAll(',', group)
          .replace(/\.00$/, (zeros) => (trimmed ? '' : zeros));
        return frame.replace('#', comma ? text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) : text);
      });
      const file = priceList(comma ? ';' : ',', texts);
      const asked = (await services(file)).questions.length > 0;
      expect(asked && texts.some((text) => /[.,]\d\d(\D|$)/.test(text))).toBe(false);
      expect(await prices(file, asked ? { decimal: comma ? 'comma' : 'point' } : {})).toEqual(minor);
    }),
    { numRuns: 200 },
  );
});

test('a float that stands for an amount gives that amount', () => {
  fc.assert(
    fc.property(fc.nat(1_000_000_000), fc.nat(1_000_000_000), (a, b) => {
      expect(toMinor(readAmount(String(a / 100 + b / 100))!.point!, 'PHP')).toEqual({
        amount: a + b,
        rounded: false,
      });
    }),
  );
});

test('a workbook’s numbers are never in doubt, and keep the sign that they show', async () => {
  const computed = await services(
    await workbook({
      Rates: [
        ['Name', 'Price'],
        ['A', 0.1 + 0.2],
        ['B', 33.335],
      ],
    }),
  );
  expect(computed).toMatchObject({
    items: [{ unitPrice: 30 }, { unitPrice: 3334 }],
    questions: [],
    warnings: [{ row: 3, reason: expect.stringContaining('rounded to ₱33.34') }],
  });

  const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const file = rawWorkbook(
    `<row>${['Name', 'Price', 'Commission'].map(text).join('')}</row><row>${text('A')}<c s="1"><v>120</v></c><c s="2"><v>0.07</v></c></row>`,
    {
      styles:
        '<numFmt numFmtId="164" formatCode="[$€-407]#,##0.00"/><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs>',
    },
  );
  expect((await services(file)).items).toMatchObject([{ unitPrice: 12_000, currency: 'EUR' }]);
  expect(await suppliers(file)).toMatchObject({ items: [{ commissionPercent: '7' }], questions: [] });
});

test('a bare $ is asked about, and currencies that disagree reject the row', async () => {
  const file = csv('Name,Currency,Price', 'A,,$10', 'B,HKD,$10', 'C,USD,₱10');
  await expect(prices(file)).rejects.toThrow(/Row 2 does not say which currency its \$/);
  expect(await services(file, { dollar: 'SGD' })).toMatchObject({
    items: [{ currency: 'SGD' }, { currency: 'HKD' }],
    rejected: [{ row: 4, reason: expect.stringContaining('PHP and USD') }],
  });
});

test('a bare amount among dollars is pointed out', async () => {
  expect((await services(priceList(',', ['USD 120', '130']))).warnings).toMatchObject([
    { row: 3, reason: expect.stringContaining('read as PHP') },
  ]);
});

test('a rate sheet is read under its title, and a margin stays out of the description', async () => {
  const file = await services(
    csv(
      'SUMMER RATES',
      'Tour name,Category,Net (child),Net rate,Adult,Rate (child),Valid from,Valid to,Margin,Inclusions',
      'Tour A,beach,400,800,1200,600,01/04/2027,31/10/2027,400,Lunch',
      'Tour B,Spa,,,1,200,,,,,Towel',
      'Tour C,,,,900,,,March 2027',
    ),
  );
  expect(file.items).toMatchObject([
    {
      category: 'beach',
      childCost: 40_000,
      unitCost: 80_000,
      unitPrice: 120_000,
      childPrice: 60_000,
      validFrom: '2027-04-01',
      validUntil: '2027-10-31',
      description: 'Lunch',
    },
  ]);
  expect(file.rejected.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('split at its comma'),
    expect.stringContaining('March 2027'),
  ]);
  expect(file.notices).toEqual(['Left out: “Margin”, “Column K”.']);
  await expect(prices(csv('Name,Price,Until', 'A,1,03/04/2027'))).rejects.toThrow(/The date “03\/04\/2027”/);
  await expect(prices(csv('Name,Cost', 'A,1'))).rejects.toThrow(/No column holds the price/);
});

test('commission rates that may be fractions are asked about', async () => {
  const file = csv('Supplier;Commission', 'A;0,125', 'B;5%', 'C;120%');
  expect((await suppliers(file)).questions).toMatchObject([
    { options: { percent: '0.125%', fraction: '12.5%' } },
  ]);
  expect(await suppliers(file, { rates: 'fraction' })).toMatchObject({
    items: [{ commissionPercent: '12.5' }, { commissionPercent: '5' }],
    rejected: [{ row: 4 }],
  });
});
