import { AppError } from '#server/platform/errors.ts';
import type { Row } from '#server/platform/tables/table.ts';
import { CURRENCIES, type Currency } from '#shared/currency.ts';
import {
  DOLLARS,
  type ImportChoices,
  type ImportField,
  type Question,
  YENS,
} from '#shared/features/imports.ts';
import { currencyIn, type CurrencySign, readAmount, readCurrency } from './amounts.ts';
import type { Column } from './columns.ts';
import { cut, quote } from './contacts.ts';
import { words } from './headings.ts';
import type { Interpretation, Named, Reader } from './read-file.ts';
import { PLACEHOLDER } from './read-row.ts';
import type { Source } from './source.ts';

/** A value that cannot be read rejects its row: a price list with a wrong figure is worse than one with a gap. */
export class Unreadable extends Error {}

export interface Value {
  index: number;
  heading: string;
  text: string;
}

export interface Cells {
  row: Row;
  all: (field: ImportField) => Value[];
  one: (field: ImportField) => Value | undefined;
  warnings: string[];
}

export function rowReader<Item>(
  columns: Column[],
  read: (cells: Cells) => Item,
): Interpretation<Item>['readRow'] {
  const used = columns.filter(({ field }) => field !== 'skip');
  return (row) => {
    const all = (field: ImportField): Value[] =>
      used
        .filter((column) => column.field === field)
        .map(({ index, heading }) => ({ index, heading, text: row.cells[index] ?? '' }))
        .filter(({ text }) => text && (text.startsWith('0') || !PLACEHOLDER.test(text)));
    function one(field: ImportField): Value | undefined {
      const [first, ...others] = all(field);
      const other = others.find(({ text }) => text !== first?.text);
      if (!first || !other) return first;
      throw new Unreadable(
        `${quote(first.heading)} and ${quote(other.heading)} are read as one thing, but differ.`,
      );
    }
    const warnings: string[] = [];
    try {
      return { item: read({ row, all, one, warnings }), warnings };
    } catch (error) {
      if (error instanceof Unreadable) return { reason: error.message };
      throw error;
    }
  };
}

export function limited(
  { warnings }: Cells,
  what: string,
  text: string | undefined,
  limit: number,
): string | null {
  if (!text || text.length <= limit) return text || null;
  warnings.push(`The ${what} is cut to its limit of ${limit.toLocaleString('en-PH')} characters.`);
  return cut(text, limit).trim();
}

export function lineOf(cells: Cells, field: ImportField, what: string, limit = 200): string | null {
  return limited(cells, what, cells.one(field)?.text.replace(/\s+/g, ' '), limit);
}

export function noteOf(cells: Cells, what: string, also: string[]): string | null {
  const extras = cells.all('extra').map(({ heading, text }) => `${heading}: ${text}`);
  const lines = [...cells.all('notes').map(({ text }) => text), ...also, ...extras];
  return limited(cells, what, lines.join('\n'), 10_000);
}

/** The first pattern that matches decides. Only a field in `repeated` is given to a second column. */
export function byHeadings(
  patterns: [RegExp, ImportField][],
  repeated: ImportField[],
  namesOtherwise: ImportField,
): Pick<Reader<Named>, 'recognise' | 'guessFields'> {
  const fieldFor = (heading: string): ImportField => {
    // Brackets can hold the meaning, as in `Rate (child)`.
    const text = words(heading.replace(/[()]/g, ' '));
    return patterns.find(([pattern]) => pattern.test(text))?.[1] ?? 'skip';
  };
  return {
    recognise: (heading) => (fieldFor(heading) === 'skip' ? null : fieldFor(heading)),
    guessFields(headings, samples) {
      const known = samples.map((values, index) =>
        values.length > 0 ? fieldFor(headings[index] ?? '') : 'skip',
      );
      const standIn = known.includes('name') ? -1 : known.indexOf(namesOtherwise);
      return known.map((field, index) => {
        if (index === standIn) return 'name';
        return repeated.includes(field) || known.indexOf(field) === index ? field : 'skip';
      });
    },
  };
}

/** An unknown column may hold a margin, so it never goes unasked into text that every colleague reads. */
export function leftOut(columns: Column[]): string[] {
  const headings = columns
    .filter(
      ({ field, samples, heading }) =>
        field === 'skip' && samples.length > 0 && !/^(#|no\.?|original row|rejected because)$/i.test(heading),
    )
    .map(({ heading }) => quote(heading));
  return headings.length > 0 ? [`Left out: ${headings.join(', ')}.`] : [];
}

export function missingColumn(
  columns: Column[],
  needed: Partial<Record<ImportField, string>>,
): AppError | null {
  const [, what] =
    Object.entries(needed).find(([field]) => !columns.some((each) => each.field === field)) ?? [];
  return what ? new AppError('IMPORT_NEEDS_COLUMN', { what }) : null;
}

const SHARED_SIGNS = { dollar: DOLLARS, yen: YENS } as const;
const isShared = (sign: CurrencySign): sign is keyof typeof SHARED_SIGNS => sign in SHARED_SIGNS;

export function signOf(value: Value | undefined): CurrencySign | null {
  const sign = value ? readCurrency(value.text) : null;
  if (!value || sign) return sign;
  throw new Unreadable(`The currency ${quote(value.text)} is not one of ${CURRENCIES.join(', ')}.`);
}

/** The one currency that these signs agree on. Null when there are none. */
export function settleCurrency(
  signs: (CurrencySign | null)[],
  choices: ImportChoices,
  what: string,
): Currency | null {
  const given = [...new Set(signs.filter((sign) => sign !== null))];
  const [code] = given.filter((sign): sign is Currency => !isShared(sign));
  const [shared] = given.filter(isShared);
  const currency = code ?? (shared ? (choices[shared] ?? SHARED_SIGNS[shared][0]) : null);
  const agrees = (sign: CurrencySign): boolean =>
    isShared(sign) ? SHARED_SIGNS[sign].some((each) => each === currency) : sign === currency;
  if (given.every(agrees)) return currency;
  throw new Unreadable(`The ${what} is given in more than one currency: ${given.join(' and ')}.`);
}

/** Asks which dollar or yen is meant, where nothing else in the row says. */
export function currencyQuestions({ rows }: Source, groups: Column[][]): Question[] {
  const questions = new Map<string, Question>();
  for (const columns of groups) {
    const inHeadings = columns.map(({ heading }) => currencyIn(heading));
    for (const { number, cells } of rows) {
      const signs = columns.flatMap(({ index }, at) => {
        const text = cells[index];
        return text ? [readCurrency(text) ?? readAmount(text)?.sign, inHeadings[at]] : [];
      });
      const given = signs.filter((sign) => sign !== null && sign !== undefined);
      const [choice] = given.filter(isShared);
      if (!choice || !given.every(isShared) || questions.has(choice)) continue;
      const doubt = `Row ${number} does not say which currency its ${choice === 'dollar' ? '$' : '¥'} is.`;
      const options = Object.fromEntries(SHARED_SIGNS[choice].map((code) => [code, code]));
      questions.set(choice, { choice, doubt, options });
    }
  }
  return [...questions.values()];
}
