import type { Birthday, Day } from '#shared/days.ts';
import type { DateOrder, ImportField } from '#shared/features/imports.ts';
import type { Row } from '#server/platform/tables/table.ts';
import { fold } from '#shared/text.ts';
import { monthNumber, readBirthday } from './birthdays.ts';
import type { Column } from './columns.ts';
import { cut, findEmails, findPhones, type Found, quote } from './contacts.ts';
import { covers, givenNameFirst, joinName } from './names.ts';

const MAX_LENGTH = { name: 200, company: 200, address: 500, note: 10_000 };
const MAX_TAGS = 20;
const MAX_TAG_LENGTH = 50;
export const PLACEHOLDER =
  /^([-–—_.?]+|#?n\/a|n\.a\.?|none|null|nil|wala|unknown|tba|tbd|0+([/.-]0+)*|#(ref|value|name)[!?])$/i;
// Labels that an address book gives to everyone.
const AUTOMATIC_TAG = /^(\* .*|my ?contacts|imported (on )?\d.*)$/i;

export interface ImportedClient {
  name: string;
  kind: 'person' | 'company';
  email: string | null;
  phone: string | null;
  birthday: Birthday | null;
  company: string | null;
  address: string | null;
  tags: string[];
  note: string | null;
}

export interface RowRules {
  /** Those that hold anything, in order of preference. */
  columns: Column[];
  dateOrders: Map<number, DateOrder>;
  /** Whether `A, B` in a full name means surname first. */
  surnameCommas: boolean;
  today: Day;
}

type Value = Pick<Column, 'index' | 'heading' | 'addressGroup'> & { text: string };

/** One row being read: its values by field, and what has to be kept or said on the way. */
interface Reading {
  of: (field: ImportField) => Value[];
  note: string[];
  warnings: string[];
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function firstOf(reading: Reading, field: ImportField): string {
  const [first, ...others] = reading.of(field);
  for (const { heading, text } of others) if (text !== first?.text) reading.note.push(`${heading}: ${text}`);
  return oneLine(first?.text ?? '');
}

function limited(reading: Reading, field: keyof typeof MAX_LENGTH, text: string): string | null {
  if (text.length <= MAX_LENGTH[field]) return text || null;
  reading.warnings.push(
    `The ${field} is cut to its limit of ${MAX_LENGTH[field].toLocaleString('en-PH')} characters.`,
  );
  reading.note.push(`Full ${field}: ${text}`);
  return cut(text, MAX_LENGTH[field]).trim();
}

/** The best email or phone. The others go to the note. */
function bestOf(reading: Reading, field: 'email' | 'phone', find: (cell: string) => Found[]): string | null {
  const found = reading
    .of(field)
    .flatMap(({ heading, text }) => find(text).map((one) => ({ heading, ...one })));
  const best = found.find((one) => one.value && !one.problem) ?? found.find((one) => one.value);
  for (const one of found) {
    if (one.problem && (one === best || !one.value)) reading.warnings.push(one.problem);
    if (one.saysMore || one.value !== best?.value) reading.note.push(`${one.heading}: ${one.typed}`);
  }
  return best?.value ?? null;
}

function birthdayOf(reading: Reading, { dateOrders, today }: RowRules): Birthday | null {
  const [year, month, day] = (['birthYear', 'birthMonth', 'birthDay'] as const).map((part) =>
    firstOf(reading, part),
  );
  const typed = firstOf(reading, 'birthday');
  const text = typed || [year, month, day].filter(Boolean).join('-');
  if (!text) return null;

  const spelled = typed || `${year || '0000'}-${monthNumber(month ?? '') || month}-${day}`;
  const { dmy, mdy } = readBirthday(spelled, today);
  const order = dateOrders.get(reading.of('birthday')[0]?.index ?? -1);
  const inOrder = order === 'mdy' ? mdy : dmy;
  const birthday = inOrder ?? dmy ?? mdy;
  if (!birthday) {
    reading.warnings.push(`The birthday ${quote(text)} is not a real day in the past.`);
    reading.note.push(`Birthday: ${text}`);
  } else if (order && !inOrder) {
    reading.warnings.push(
      `The birthday ${quote(text)} only makes sense ${dmy ? 'day' : 'month'} first, and is read so.`,
    );
  }
  return birthday;
}

function addressOf(reading: Reading): string {
  const groups = new Map<string, Value[]>();
  for (const value of reading.of('address').toSorted((a, b) => a.index - b.index)) {
    groups.set(value.addressGroup, [...(groups.get(value.addressGroup) ?? []), value]);
  }
  const [first = '', ...others] = [...groups.values()].map((values) => {
    // Google gives the whole address as well as its parts.
    const formatted = values.filter(({ heading }) => /formatted/i.test(heading));
    const lines = (formatted.length > 0 ? formatted : values).flatMap(({ text }) => text.split('\n'));
    return lines
      .map((line) => oneLine(line).trim().replace(/,$/, '').trim())
      .filter(Boolean)
      .join(', ');
  });
  reading.note.push(...others.map((address) => `Other address: ${address}`));
  return first;
}

function tagsOf(reading: Reading): string[] {
  const tags = reading
    .of('tags')
    .flatMap(({ text }) => text.split(/:::|[\n;,|]/))
    .map((tag) => oneLine(tag).trim())
    .filter((tag) => tag && !AUTOMATIC_TAG.test(tag));
  const distinct = [...new Map(tags.map((tag) => [fold(tag), tag])).values()];
  const kept = distinct.filter((tag) => tag.length <= MAX_TAG_LENGTH).slice(0, MAX_TAGS);
  const others = distinct.filter((tag) => !kept.includes(tag));
  if (others.length > 0) reading.note.push(`More tags: ${others.join(', ')}`);
  return kept;
}

function personOf(reading: Reading, company: string, { surnameCommas }: RowRules): string {
  const typed = firstOf(reading, 'name');
  const turn = surnameCommas && typed !== company && typed.length <= MAX_LENGTH.name;
  const full = turn ? givenNameFirst(typed) : typed;
  const name = joinName({
    full,
    first: firstOf(reading, 'firstName'),
    middle: firstOf(reading, 'middleName'),
    last: firstOf(reading, 'lastName'),
    suffix: firstOf(reading, 'suffix'),
  });
  if (full && name !== full && !covers(name, full)) reading.note.push(`Also known as: ${full}`);
  return /[\p{L}\p{N}]/u.test(name) ? name : '';
}

/** The client in a row, or null when it has nothing to name one by. */
export function readRow(
  { cells }: Row,
  rules: RowRules,
): { client: ImportedClient | null; warnings: string[] } {
  const values: Partial<Record<ImportField, Value[]>> = {};
  for (const { index, heading, addressGroup, field } of rules.columns) {
    const text = cells[index];
    if (text && !PLACEHOLDER.test(text)) (values[field] ??= []).push({ index, heading, addressGroup, text });
  }
  const reading: Reading = {
    of: (field) => values[field] ?? [],
    note: [],
    warnings: [],
  };
  const { note, warnings } = reading;

  note.push(...reading.of('notes').map(({ text }) => text));
  const company = firstOf(reading, 'company');
  const person = personOf(reading, company, rules);
  const email = bestOf(reading, 'email', findEmails);
  const name = limited(reading, 'name', person || company || (email ?? ''));
  if (!name || !/[\p{L}\p{N}]/u.test(name)) return { client: null, warnings };
  if (!person && !company) warnings.push('There is no name, so the email stands in for it.');

  const client = {
    name,
    kind: company && (!person || person === company) ? ('company' as const) : ('person' as const),
    email,
    phone: bestOf(reading, 'phone', findPhones),
    birthday: birthdayOf(reading, rules),
    company: limited(reading, 'company', company),
    address: limited(reading, 'address', addressOf(reading)),
    tags: tagsOf(reading),
  };
  note.push(...reading.of('extra').map(({ heading, text }) => `${heading}: ${text}`));
  return { client: { ...client, note: limited(reading, 'note', [...new Set(note)].join('\n')) }, warnings };
}
