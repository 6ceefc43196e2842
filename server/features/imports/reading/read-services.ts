import { forEachPaced } from '#server/platform/tables/paced.ts';
import { type Day, isDay } from '#shared/days.ts';
import { CATEGORIES, type Category } from '#shared/features/catalogue.ts';
import type { DateOrder, ImportField } from '#shared/features/imports.ts';
import { fold } from '#shared/text.ts';
import { readAmountColumns } from './amount-columns.ts';
import { type ColumnOrder, orderFinder, readBirthday } from './birthdays.ts';
import {
  byHeadings,
  type Cells,
  currencyQuestions,
  leftOut,
  lineOf,
  missingColumn,
  noteOf,
  rowReader,
  Unreadable,
} from './catalogue-cells.ts';
import type { Column } from './columns.ts';
import { quote } from './contacts.ts';
import type { Reader } from './read-file.ts';
import { type ImportedPrices, pricesOf } from './service-prices.ts';
import type { Source } from './source.ts';

const COST =
  '(?=.*\\b(costs?|nett?|buy(ing)?|puhunan|(supplier|vendor|contract(ed)?|agent) (rate|price))\\b)';
const CHILD = '(?=.*\\b(child|children|kids?|chd|bata)\\b)';
const PRICE = '\\b(prices?|rates?|sell(ing)?|srp|gross|published|fares?|fees?|amount|presyo|halaga)\\b';
const CURRENCY = '\\b(currency|curr?|ccy)\\b';

const HEADINGS: [RegExp, ImportField][] = [
  [
    /\b(id|code|sku|margin|mark ?up|profit|commission|exchange|fx|total|infant|supplement|original|rejected)\b/,
    'skip',
  ],
  [new RegExp(`${COST}.*${CURRENCY}|(supplier|vendor) ${CURRENCY}`), 'costCurrency'],
  [new RegExp(CURRENCY), 'currency'],
  [/\b(valid(ity)? (from|start)|effective|start(s| date)?)\b|^from$/, 'validFrom'],
  [/\b(until|till|thru|valid to|validity|expir\w+|end(s| date)?)\b|^to$/, 'validUntil'],
  [/\bpass ?(through|thru)\b/, 'passThrough'],
  [new RegExp(`^${CHILD}${COST}`), 'childCost'],
  [new RegExp(`^${COST}`), 'cost'],
  [new RegExp(`^${CHILD}.*${PRICE}|^(per )?(child|children|kids?|chd)( [a-z]{3})?$`), 'childPrice'],
  [new RegExp(`${PRICE}|^(per )?(adults?|adt|pax|person)( [a-z]{3})?$`), 'price'],
  [/^(supplier|vendor|provider|operator|partner)s?( name)?$/, 'supplier'],
  [/\b(category|theme)\b/, 'category'],
  [
    /^((service|product|item|tour|package|activity)s?( name| title)?|name( of \w+)?|title|particulars|serbisyo)$/,
    'name',
  ],
  [/\b(description|details?|inclusions?|notes?|remarks?)\b/, 'notes'],
];

export interface ImportedService extends ImportedPrices {
  name: string;
  description: string | null;
  category: Category | null;
  supplier: string | null;
  passThrough: boolean;
  validFrom: Day | null;
  validUntil: Day | null;
}

// A birthday is a date up to today. Read with a far "today", so is any other.
const LATEST_DAY = '2099-12-31';
const BETWEEN_DATES = /\s+(?:to|until|[-–—])\s+/i;

/** Both columns were typed by one hand, so either proves the order for the two. */
async function findOrder({ rows }: Source, columns: Column[]): Promise<ColumnOrder> {
  const finder = orderFinder(LATEST_DAY);
  await forEachPaced(rows, ({ number, cells }) => {
    for (const { index } of columns)
      for (const date of cells[index]?.split(BETWEEN_DATES) ?? []) finder.see(number, date);
  });
  return finder.result();
}

function validityOf(cells: Cells, order: DateOrder): Pick<ImportedService, 'validFrom' | 'validUntil'> {
  const from = cells.one('validFrom')?.text;
  const until = cells.one('validUntil')?.text;
  const span = from ? [] : (until?.split(BETWEEN_DATES) ?? []);
  const [validFrom = null, validUntil = null] = (span.length === 2 ? span : [from, until]).map((text) => {
    if (!text) return null;
    const readings = readBirthday(text, LATEST_DAY);
    const day = readings[order] ?? readings.dmy ?? readings.mdy ?? '';
    // `March 2027` is a month, and no day.
    if (!isDay(day) || day < '2000')
      throw new Unreadable(`The date ${quote(text)} is not a real day with its year.`);
    return day;
  });
  if (validFrom && validUntil && validUntil < validFrom)
    throw new Unreadable('Its validity ends before it starts.');
  return { validFrom, validUntil };
}

function passesThrough(cells: Cells, prices: ImportedPrices): boolean {
  const text = cells.one('passThrough')?.text ?? 'no';
  if (/^(no?|false|0|hindi)$/i.test(text)) return false;
  if (!/^(y(es)?|true|1|x|✓|oo)$/i.test(text))
    throw new Unreadable(`Pass-through is yes or no, not ${quote(text)}.`);
  const { unitCost, unitPrice, currency, costCurrency } = prices;
  if (unitCost === null || (unitCost === unitPrice && currency === costCurrency)) return true;
  throw new Unreadable('A pass-through item costs its price, but this one has another cost.');
}

function serviceOf(cells: Cells, prices: ImportedPrices, order: DateOrder): ImportedService {
  const name = lineOf(cells, 'name', 'name');
  if (!name) throw new Unreadable('There is no name.');
  const typed = cells.one('category')?.text;
  const category =
    (Object.keys(CATEGORIES) as Category[]).find((each) => fold(typed ?? '').startsWith(each)) ?? null;
  const unknown = typed && !category ? [`Category: ${typed}`] : [];
  if (typed && !category)
    cells.warnings.push(`${quote(typed)} is not one of the categories, so it goes in the description.`);
  const passThrough = passesThrough(cells, prices);
  return {
    name,
    description: noteOf(cells, 'description', unknown),
    category,
    supplier: lineOf(cells, 'supplier', 'supplier'),
    passThrough,
    ...prices,
    ...(passThrough && { costCurrency: prices.currency, unitCost: null, childCost: null }),
    ...validityOf(cells, order),
  };
}

export const serviceReader: Reader<ImportedService> = {
  noun: 'service',
  dateNoun: 'date',
  holds: 'amounts',
  ...byHeadings(HEADINGS, ['notes', 'currency'], 'notes'),
  printed: (service) => ({ ...service, row: undefined }),

  async interpret(source, columns, choices) {
    const of = (...fields: ImportField[]): Column[] => columns.filter(({ field }) => fields.includes(field));
    const amounts = await readAmountColumns(
      source,
      of('price', 'childPrice', 'cost', 'childCost'),
      choices.decimal,
    );
    const dates = await findOrder(source, of('validFrom', 'validUntil'));
    const order = choices.dateOrder ?? dates.order ?? 'mdy';
    const sides = [of('price', 'childPrice', 'currency'), of('cost', 'childCost', 'costCurrency')];
    const width = source.format === 'csv' && source.header.row > 0 ? source.header.headings.length : Infinity;
    return {
      missing: missingColumn(columns, { name: 'the name of the service', price: 'the price' }),
      dates: { question: dates.order ? null : dates.ambiguous },
      questions: [...(amounts.question ? [amounts.question] : []), ...currencyQuestions(source, sides)],
      notices: leftOut(columns),
      warnings: [],
      readRow: rowReader(columns, (cells) => {
        // An unquoted 1,250 falls into two cells, and would be read as 1.
        if (cells.row.cells.length > width)
          throw new Unreadable(
            'This row has more cells than there are headings, so an amount may have been split at its comma.',
          );
        return serviceOf(cells, pricesOf(cells, amounts, choices), order);
      }),
    };
  },
};
