import { Decimal } from 'decimal.js';
import { BASE_CURRENCY, type Currency, type DecimalText } from '#shared/currency.ts';
import { type Contact, MAX_CONTACTS, type SupplierType } from '#shared/features/catalogue.ts';
import type { ImportChoices, ImportField, Question } from '#shared/features/imports.ts';
import { percent } from '#shared/fields.ts';
import { fold } from '#shared/text.ts';
import { readNumber } from './amounts.ts';
import {
  byHeadings,
  type Cells,
  currencyQuestions,
  leftOut,
  limited,
  lineOf,
  missingColumn,
  noteOf,
  rowReader,
  settleCurrency,
  signOf,
  Unreadable,
} from './catalogue-cells.ts';
import type { Column } from './columns.ts';
import { findEmails, findPhones, type Found, quote } from './contacts.ts';
import type { Reader } from './read-file.ts';
import type { Source } from './source.ts';

const HEADINGS: [RegExp, ImportField][] = [
  [/\b(id|code|bank|account (no|number)|fax|original|rejected)\b/, 'skip'],
  [/\be ?mails?\b/, 'email'],
  [/\b((tele|cell?)?phones?|mobile|cell?|cp|tel|landline|viber|contact (no|nos|numbers?))\b/, 'phone'],
  [/\b(commission|comm?)\b/, 'commission'],
  [/\b(currency|curr?|ccy)\b/, 'currency'],
  [/\bterms?\b/, 'terms'],
  [/\b(type|category|kind)\b/, 'supplierType'],
  [/\b(position|designation|role|job title)\b/, 'role'],
  [/^(contacts?( person| name)?|attention|attn|(sales )?rep(resentative)?|account manager)$/, 'contact'],
  [/\b(address|city|location|province|country)\b/, 'address'],
  [/^((supplier|vendor|company|business|partner|provider)s?( name)?|name( of \w+)?)$/, 'name'],
  [/\b(notes?|remarks?|comments?|description)\b/, 'notes'],
  [/\b(web ?site|url|other contacts)\b/, 'extra'],
];

const TYPES: [RegExp, SupplierType][] = [
  [/cruise/, 'cruise_line'],
  [/insur/, 'insurance'],
  [/visa|gov|embassy|consul/, 'government'],
  [/hotel|resort|accommodation|hostel|lodg/, 'hotel'],
  [/transport|transfer|ferry|rail|\b(bus|van|car|coach)/, 'transport'],
  [/airline|airway|flight|^air$/, 'airline'],
  [/activit|attraction/, 'activity_provider'],
  [/tour|dmc|land operator/, 'tour_operator'],
  [/restaurant|dining|cater/, 'restaurant'],
  [/^others?$/, 'other'],
];

export interface ImportedSupplier {
  name: string;
  type: SupplierType;
  currency: Currency;
  terms: string | null;
  commissionPercent: DecimalText | null;
  contacts: Contact[];
  address: string | null;
  notes: string | null;
}

/** No percentage reaches a thousand, so a lone point or comma in one is its decimal mark. */
function readRate(text: string): Decimal | null {
  const digits = text.replace(/\s*(%|percent)$/i, '').replace(',', '.');
  const { point } = digits.length > 40 ? { point: null } : readNumber(digits);
  return point === null ? null : new Decimal(point);
}

const isBare = (text: string): boolean => /\d$/.test(text);

/** A column of 0.1 and 0.125 may be percentages that have lost their format. */
function rateQuestion({ rows }: Source, columns: Column[]): Question[] {
  const rates = rows.flatMap(({ number, cells }) =>
    columns.flatMap(({ index }) => {
      const rate = isBare(cells[index] ?? '') ? readRate(cells[index] ?? '') : null;
      return rate?.gt(0) ? [{ number, rate }] : [];
    }),
  );
  const [first] = rates;
  if (!first || rates.some(({ rate }) => rate.gte(1))) return [];
  const options = { percent: `${first.rate.toFixed()}%`, fraction: `${first.rate.times(100).toFixed()}%` };
  const doubt = `The commission in row ${first.number} could be ${options.percent} or ${options.fraction}.`;
  return [{ choice: 'rates', doubt, options }];
}

function commissionOf(cells: Cells, { rates }: ImportChoices): DecimalText | null {
  const text = cells.one('commission')?.text;
  if (!text) return null;
  const rate = readRate(text)?.times(rates === 'fraction' && isBare(text) ? 100 : 1);
  const checked = percent.safeParse(rate?.toDecimalPlaces(4).toFixed()).data;
  if (!checked) throw new Unreadable(`The commission ${quote(text)} is not a percentage from 0 to 100.`);
  return checked;
}

function contactsOf(cells: Cells, note: string[]): Contact[] {
  function usable(field: ImportField, find: (cell: string) => Found[]): string[] {
    const values = cells.all(field).flatMap(({ heading, text }) =>
      find(text).flatMap(({ value, problem, saysMore, typed }) => {
        if (problem) cells.warnings.push(problem);
        if (!value || saysMore) note.push(`${heading}: ${typed}`);
        return value ?? [];
      }),
    );
    const distinct = [...new Set(values)];
    note.push(...distinct.slice(MAX_CONTACTS));
    return distinct.slice(0, MAX_CONTACTS);
  }
  const [emails, phones] = [usable('email', findEmails), usable('phone', findPhones)];
  const person = { name: lineOf(cells, 'contact', 'contact'), role: lineOf(cells, 'role', 'role', 100) };
  const length = Math.max(emails.length, phones.length, (person.name ?? person.role) ? 1 : 0);
  return Array.from({ length }, (_, at) => ({
    ...(at === 0 ? person : { name: null, role: null }),
    email: emails[at] ?? null,
    phone: phones[at] ?? null,
  }));
}

function supplierOf(cells: Cells, choices: ImportChoices): ImportedSupplier {
  const name = lineOf(cells, 'name', 'name');
  if (!name) throw new Unreadable('There is no name.');
  const note: string[] = [];
  const typed = cells.one('supplierType')?.text;
  const type = TYPES.find(([pattern]) => pattern.test(fold(typed ?? 'other')))?.[1];
  if (typed && !type) {
    cells.warnings.push(`${quote(typed)} is not one of the types, so it is filed under Other.`);
    note.push(`Type: ${typed}`);
  }
  const address = cells.all('address').map(({ text }) => text.replace(/\s+/g, ' '));
  return {
    name,
    type: type ?? 'other',
    currency: settleCurrency([signOf(cells.one('currency'))], choices, 'supplier') ?? BASE_CURRENCY,
    terms: lineOf(cells, 'terms', 'terms', 1000),
    commissionPercent: commissionOf(cells, choices),
    contacts: contactsOf(cells, note),
    address: limited(cells, 'address', address.join(', '), 500),
    notes: noteOf(cells, 'note', [...new Set(note)]),
  };
}

export const supplierReader: Reader<ImportedSupplier> = {
  noun: 'supplier',
  dateNoun: 'date',
  holds: 'amounts',
  ...byHeadings(HEADINGS, ['email', 'phone', 'address', 'notes', 'extra'], 'contact'),
  printed: (supplier) => ({ ...supplier, row: undefined }),

  interpret(source, columns, choices) {
    const of = (wanted: ImportField): Column[] => columns.filter(({ field }) => field === wanted);
    return Promise.resolve({
      missing: missingColumn(columns, { name: 'the name of the supplier' }),
      dates: { question: null },
      questions: [...rateQuestion(source, of('commission')), ...currencyQuestions(source, [of('currency')])],
      notices: leftOut(columns),
      warnings: [],
      readRow: rowReader(columns, (cells) => supplierOf(cells, choices)),
    });
  },
};
