import { BASE_CURRENCY, type DecimalText, formatAmount, type Minor, type Money } from '#shared/currency.ts';
import { lineFigures } from '#shared/lines.ts';
import {
  costFromMargin,
  costFromMarkup,
  marginBetween,
  markupBetween,
  priceFromMargin,
  priceFromMarkup,
  type Pricing,
} from '#shared/money.ts';
import { readAmount, type Reading, withinLimit } from './read-numbers.ts';

/** When a third figure is typed, the earliest of these stays. */
const FIGURES = ['cost', 'markup', 'margin', 'price'] as const;
export type Figure = (typeof FIGURES)[number];
export type Texts = Partial<Record<Figure, string>>;

const isPercent = (figure: Figure): boolean => figure === 'markup' || figure === 'margin';

/** Keeps the figure being typed and one other, which together give the rest. */
export function typeFigure(typed: Texts, figure: Figure, text: string): Texts {
  const kept = FIGURES.find(
    (other) => other !== figure && typed[other]?.trim() && !(isPercent(other) && isPercent(figure)),
  );
  return { ...(kept && { [kept]: typed[kept] }), [figure]: text };
}

const PERCENTS = {
  markup: {
    pattern: /^(-\d{1,2}|\d{1,5})(\.\d{0,4})?$/,
    problem: 'Enter a percentage above -100, such as 12.5',
  },
  margin: {
    pattern: /^(-\d{1,5}|\d{1,2})(\.\d{0,4})?$/,
    problem: 'Enter a percentage below 100, such as 12.5',
  },
};

function readPercent(typed: Texts, figure: keyof typeof PERCENTS): Reading<DecimalText> {
  const value = (typed[figure] ?? '').trim().replace(/\s*%$/, '').replace(/^\./, '0.');
  if (value === '' || value === '-') return {};
  return PERCENTS[figure].pattern.test(value) ? { value } : { problem: PERCENTS[figure].problem };
}

interface Worked {
  problems: Texts;
  /** All four figures, once two are known. */
  texts: Texts;
  sale?: { price: Money; earned: Money };
}

/** In the sale's own currency where it has only one, and else in pesos, as a quote counts it. */
function earnedOn(unitCost: Minor, unitPrice: Minor, price: Pricing, cost: Pricing): Money {
  if (price.currency === cost.currency) return { amount: unitPrice - unitCost, currency: price.currency };
  const { baseAmount, baseCost } = lineFigures({ quantity: '1', unitPrice, unitCost }, price, cost);
  return { amount: baseAmount - baseCost, currency: BASE_CURRENCY };
}

export function workOutMarkup(typed: Texts, price: Pricing, cost: Pricing): Worked {
  const markup = readPercent(typed, 'markup');
  const margin = readPercent(typed, 'margin');
  let unitCost = readAmount(typed.cost ?? '', cost.currency);
  let unitPrice = readAmount(typed.price ?? '', price.currency);

  const percent = markup.value ?? margin.value;
  const [toPrice, toCost] = markup.value
    ? [priceFromMarkup, costFromMarkup]
    : [priceFromMargin, costFromMargin];
  if (percent && unitCost.value !== undefined) {
    unitPrice = withinLimit(toPrice(unitCost.value, percent, price, cost), price.currency);
  } else if (percent && unitPrice.value !== undefined) {
    unitCost = withinLimit(toCost(unitPrice.value, percent, price, cost), cost.currency);
  }

  const problems = {
    cost: unitCost.problem,
    price: unitPrice.problem,
    markup: markup.problem,
    margin: margin.problem,
  };
  if (unitCost.value === undefined || unitPrice.value === undefined) return { problems, texts: typed };

  const line = [unitCost.value, unitPrice.value, price, cost] as const;
  const earned = earnedOn(...line);
  return {
    problems,
    texts: {
      cost: formatAmount(unitCost.value, cost.currency),
      price: formatAmount(unitPrice.value, price.currency),
      markup: markupBetween(...line) ?? '',
      margin: marginBetween(...line) ?? '',
      ...typed,
    },
    sale: Number.isSafeInteger(earned.amount)
      ? { price: { amount: unitPrice.value, currency: price.currency }, earned }
      : undefined,
  };
}
