import { BASE_CURRENCY, type Currency, formatMoney, MAX_AMOUNT, type Minor } from '#shared/currency.ts';
import type { ImportChoices, ImportField } from '#shared/features/imports.ts';
import type { AmountColumns } from './amount-columns.ts';
import { currencyIn, type CurrencySign, readAmount, toMinor, type WrittenAmount } from './amounts.ts';
import { type Cells, settleCurrency, signOf, Unreadable, type Value } from './catalogue-cells.ts';
import { quote } from './contacts.ts';

export interface ImportedPrices {
  currency: Currency;
  unitPrice: Minor;
  childPrice: Minor | null;
  costCurrency: Currency;
  unitCost: Minor | null;
  childCost: Minor | null;
}

type Written = (Value & WrittenAmount) | undefined;

function written(cells: Cells, field: ImportField): Written {
  const value = cells.one(field);
  if (!value) return undefined;
  const amount = readAmount(value.text);
  if (!amount) throw new Unreadable(`${quote(value.text)} under ${quote(value.heading)} is not an amount.`);
  return { ...value, ...amount };
}

const signsOf = (...amounts: Written[]): (CurrencySign | null)[] =>
  amounts.flatMap((amount) => (amount ? [amount.sign, currencyIn(amount.heading)] : []));

export function pricesOf(
  cells: Cells,
  { marks, foreign }: AmountColumns,
  choices: ImportChoices,
): ImportedPrices {
  function minor(value: Written, currency: Currency): Minor | null {
    if (!value) return null;
    const number = value[marks.get(value.index) ?? 'point'] ?? value.point ?? value.comma ?? '';
    const { amount, rounded } = toMinor(number, currency);
    const what = `${quote(value.text)} under ${quote(value.heading)}`;
    if (amount > MAX_AMOUNT)
      throw new Unreadable(`${what} is over the limit of ${formatMoney(MAX_AMOUNT, currency)}.`);
    if (value.negative && amount > 0)
      throw new Unreadable(`${what} means ${formatMoney(-amount, currency)}, and cannot be below zero.`);
    const isNamed =
      value.sign ?? currencyIn(value.heading) ?? cells.one('currency') ?? cells.one('costCurrency');
    if (!isNamed && foreign.includes(value.index))
      cells.warnings.push(`${what} names no currency, though others there do. It is read as ${currency}.`);
    if (rounded) cells.warnings.push(`${what} is rounded to ${formatMoney(amount, currency)}.`);
    return amount;
  }

  const [price, childPrice, cost, childCost] = (['price', 'childPrice', 'cost', 'childCost'] as const).map(
    (field) => written(cells, field),
  );
  const rowSign = signOf(cells.one('currency'));
  const currency =
    settleCurrency([...signsOf(price, childPrice), rowSign], choices, 'price') ?? BASE_CURRENCY;
  const costSigns = [...signsOf(cost, childCost), signOf(cells.one('costCurrency'))];
  const costCurrency = settleCurrency(costSigns, choices, 'cost') ?? currency;

  const unitPrice = minor(price, currency);
  if (unitPrice === null) throw new Unreadable('There is no price.');
  return {
    currency,
    unitPrice,
    childPrice: minor(childPrice, currency),
    costCurrency,
    unitCost: minor(cost, costCurrency),
    childCost: minor(childCost, costCurrency),
  };
}
