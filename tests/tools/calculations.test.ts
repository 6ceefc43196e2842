import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURRENCIES, decimalPlaces, formatAmount, parseAmount } from '#shared/currency.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { convert, costFromMargin, priceFromMargin, type Pricing } from '#shared/money.ts';
import { localToInstant } from '#shared/zones.ts';
import { describeGap, readCities, timeIn } from '#web/features/tools/city-times.ts';
import { readAmount } from '#web/features/tools/read-numbers.ts';
import { typeFigure, workOutMarkup } from '#web/features/tools/work-out-markup.ts';

const PESOS: Pricing = { currency: 'PHP', exchangeRate: '1' };
const DOLLARS: Pricing = { currency: 'USD', exchangeRate: '58.20' };
const inPesos = (typed) => workOutMarkup(typed, PESOS, PESOS);

const hundredths = (count: number) => formatAmount(count).replaceAll(',', '');
const amounts = fc.integer({ min: 0, max: 10_000_000 });
const pricings = fc
  .tuple(fc.constantFrom(...CURRENCIES), fc.integer({ min: 4, max: 9000 }))
  .map(([currency, rate]): Pricing =>
    currency === 'PHP' ? PESOS : { currency, exchangeRate: hundredths(rate) },
  );

// A second opinion in whole numbers, which shares no arithmetic with the app.
const worth = ({ currency, exchangeRate }: Pricing) =>
  BigInt(Math.round(Number(exchangeRate) * 100)) * 10n ** BigInt(2 - decimalPlaces(currency));
const halfUp = (top: bigint, bottom: bigint) => Number((2n * top + bottom) / (2n * bottom));

test('a conversion is the exact one, rounded half up once', () => {
  fc.assert(
    fc.property(amounts, pricings, pricings, (amount, from, to) => {
      const { value } = readAmount(formatAmount(amount, from.currency), from.currency);
      expect(convert(value, from, to)).toBe(halfUp(BigInt(amount) * worth(from), worth(to)));
    }),
  );
});

test('a margin gives the exact price or cost, rounded half up once', () => {
  fc.assert(
    fc.property(
      amounts,
      fc.integer({ min: -20_000, max: 9900 }),
      pricings,
      pricings,
      (amount, margin, price, cost) => {
        const left = BigInt(10_000 - margin);
        expect(priceFromMargin(amount, hundredths(margin), price, cost)).toBe(
          halfUp(BigInt(amount) * worth(cost) * 10_000n, worth(price) * left),
        );
        expect(costFromMargin(amount, hundredths(margin), price, cost)).toBe(
          halfUp(BigInt(amount) * worth(price) * left, worth(cost) * 10_000n),
        );
      },
    ),
  );
});

test('a markup gives the exact price, and what is kept is the price less the cost', () => {
  fc.assert(
    fc.property(amounts, fc.integer({ min: -9999, max: 50_000 }), (cost, markup) => {
      const { texts, sale } = inPesos({ cost: formatAmount(cost), markup: hundredths(markup) });
      const price = halfUp(BigInt(cost) * BigInt(10_000 + markup), 10_000n);
      expect([parseAmount(texts.price), sale.earned.amount]).toEqual([price, price - cost]);
    }),
  );
});

test.each([
  { cost: '8,000.00', price: '10,000.00' },
  { cost: '8,000.00', markup: '25' },
  { cost: '8,000.00', margin: '20' },
  { price: '10,000.00', markup: '25' },
  { price: '10,000.00', margin: '20' },
])('%o gives the other two', (typed) => {
  expect(inPesos(typed).texts).toEqual({ cost: '8,000.00', price: '10,000.00', markup: '25', margin: '20' });
});

test('a cost in dollars, a loss, a zero and a markup of nothing', () => {
  expect(workOutMarkup({ cost: '100', markup: '12.5 %' }, PESOS, DOLLARS)).toMatchObject({
    texts: { price: '6,547.50', margin: '11.11' },
    sale: { earned: { amount: 72_750, currency: 'PHP' } },
  });
  expect(inPesos({ cost: '100', price: '80' })).toMatchObject({
    texts: { markup: '-20', margin: '-25' },
    sale: { earned: { amount: -2000 } },
  });
  expect(inPesos({ cost: '0', price: '0' }).texts).toMatchObject({ markup: '', margin: '' });
  expect(inPesos({ cost: '5', markup: '0' }).texts).toMatchObject({ price: '5.00', margin: '0' });
});

test.each([
  [{ cost: '1,25', markup: '5' }, 'cost', 'Enter an amount, such as 1,250.50'],
  [{ cost: '-1', price: '5' }, 'cost', 'Enter zero or more'],
  [{ cost: '1', margin: '100' }, 'margin', 'Enter a percentage below 100, such as 12.5'],
  [{ price: '1', markup: '-100' }, 'markup', 'Enter a percentage above -100, such as 12.5'],
  [{ cost: '9,000,000,000', markup: '50' }, 'price', 'That comes to more than ₱10,000,000,000.00'],
])('%o has no answer, and says why', (typed, figure, problem) => {
  expect(inPesos(typed)).toEqual({ texts: typed, problems: { [figure]: problem } });
});

test('a third figure keeps the cost, or else the percentage', () => {
  expect(typeFigure({ cost: '8', markup: '25' }, 'price', '9')).toEqual({ cost: '8', price: '9' });
  expect(typeFigure({ price: '9', markup: '25' }, 'cost', '8')).toEqual({ cost: '8', markup: '25' });
  expect(typeFigure({ price: '9', markup: '25' }, 'margin', '5')).toEqual({ price: '9', margin: '5' });
  expect(typeFigure({ cost: '', markup: '25' }, 'price', '9')).toEqual({ price: '9', markup: '25' });
});

test('whatever is typed, in any order, stays as typed and gives only whole amounts', () => {
  const figures = fc.constantFrom('cost', 'markup', 'margin', 'price');
  const texts = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'01599.,-% '.split('')), maxLength: 8 }),
    amounts.map(String),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(figures, texts)), pricings, pricings, (steps, price, cost) => {
      const typed = steps.reduce((before, [figure, text]) => typeFigure(before, figure, text), {});
      const worked = workOutMarkup(typed, price, cost);
      expect(worked.texts).toMatchObject(typed);
      expect(Object.values(worked.texts).join()).not.toMatch(/NaN|Infinity|e/);
      expect(Number.isSafeInteger(worked.sale?.price.amount ?? 0)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['2027-01-15T09:00', 'Europe/London', '2027-01-15T01:00', 0, '8h behind Manila'],
  ['2027-07-15T09:00', 'Europe/London', '2027-07-15T02:00', 0, '7h behind Manila'],
  ['2027-01-01T09:00', 'America/Los_Angeles', '2026-12-31T17:00', -1, '16h behind Manila'],
  ['2027-01-15T22:00', 'Australia/Sydney', '2027-01-16T01:00', 1, '3h ahead of Manila'],
  ['2027-01-15T09:00', 'Asia/Kathmandu', '2027-01-15T06:45', 0, '2h 15m behind Manila'],
  ['2027-01-15T09:00', 'Asia/Singapore', '2027-01-15T09:00', 0, 'Same as Manila'],
])('%s in Manila, in %s', (manila, zone, local, daysAhead, gap) => {
  const time = timeIn(zone, localToInstant(manila, 'Asia/Manila'));
  expect([time.local, time.daysAhead, describeGap(time.minutesAhead)]).toEqual([local, daysAhead, gap]);
});

test('every zone shows the time that its calendar gives, and a gap that leads to it from Manila', () => {
  const minutes = fc.integer({ min: 28_000_000, max: 35_000_000 });
  fc.assert(
    fc.property(minutes, fc.constantFrom(...Intl.supportedValuesOf('timeZone')), (minute, timeZone) => {
      const instant = new Date(minute * MINUTE_MS);
      const { local, minutesAhead } = timeIn(timeZone, instant);
      expect(local).toBe(instant.toLocaleString('sv', { timeZone }).slice(0, 16).replace(' ', 'T'));
      expect(Date.parse(`${local}Z`) / MINUTE_MS).toBe(minute + 8 * 60 + minutesAhead);
    }),
  );
});

test('kept cities come back, even none, and damaged ones give way to the usual', () => {
  const osaka = [{ name: 'Osaka', zone: 'Asia/Tokyo' }];
  expect([readCities(JSON.stringify(osaka)), readCities('[]')]).toEqual([osaka, []]);
  for (const kept of [null, '{', '[{"name":"Atlantis","zone":"Sea/Atlantis"}]']) {
    expect(readCities(kept)[0].name).toBe('Tokyo');
  }
});
