import type { Day } from '#shared/days.ts';

/** The history covers the three years that end yesterday. */
const DAYS = 1095;

export interface Size {
  clients: number;
  /** As an SQL date. */
  today: string;
}

export function sizeOf(clients: number, today: Day): Size {
  return { clients, today: `date '${today}'` };
}

/** One for each so many clients, and never fewer than `least`. */
export function oneIn({ clients }: Size, each: number, least = 1): number {
  return Math.max(least, Math.ceil(clients / each));
}

export const text = (value: string): string => `'${value.replaceAll("'", "''")}'`;

/** A whole number below `limit` that looks random, and is always the same for one row and one `salt`. */
export function roll(salt: number, limit: number | string, n = 'n'): string {
  return `((hashint4extended((${n})::int, ${salt}) & 2147483647) % (${limit}))::int`;
}

/** The word at this place, from 0. */
export function wordAt(words: readonly string[], place: string): string {
  return `(ARRAY[${words.map(text).join()}])[1 + ${place}]`;
}

export function pick(salt: number, words: readonly string[], n = 'n'): string {
  return wordAt(words, roll(salt, words.length, n));
}

/** What `fold` makes of the seed's own words, joined by spaces. */
export function folded(...parts: string[]): string {
  return `lower(translate(concat_ws(' ', ${parts.join()}), 'áéíóúñ', 'aeioun'))`;
}

/** When the `n`th of `count` things happened, in office hours. Its date is the same in UTC and in Manila. */
export function moment({ today }: Size, n: string, count: number): string {
  const place = `((${n}) - 1)::bigint * ${DAYS}`;
  return `(${today} - ${DAYS} + (${place} / ${count})::int + time '01:00' + (${place} % ${count}) * 28800 / ${count} * interval '1 second')`;
}

/** So many days after a moment, and a minute, but no later than yesterday. */
export function daysAfter({ today }: Size, at: string, days: string): string {
  return `(${at} + least(${days}, ${today} - 1 - ${at}::date) * interval '1 day' + interval '1 minute')`;
}

/** A version 7 id, which sorts by its moment as the app's own do. Rows of different tables may share `n`. */
export function idAt(kind: string, at: string, n = 'n'): string {
  const time = `lpad(to_hex((date_part('epoch', ${at}) * 1000)::bigint), 12, '0')`;
  return `overlay(overlay(${time} || left(md5('${kind}' || (${n})), 20) PLACING '7' FROM 13) PLACING '8' FROM 17)::uuid`;
}

/** `INV-26-0001`, counted within each year in the order of `at`. */
export function numbered(series: string, at: string): string {
  const count = `row_number() OVER (PARTITION BY date_part('year', ${at}) ORDER BY ${at}, n)`;
  return `'${series}-' || to_char(${at}, 'YY') || '-' || to_char(${count}, 'FM9990000')`;
}

type Columns = Record<string, string | number | boolean>;

/** Each value is an SQL expression over `from`. */
export function insert(table: string, columns: Columns, from: string): string {
  const names = Object.keys(columns).map((name) => `"${name}"`);
  const values = Object.entries(columns).map(([name, value]) => `${value} AS "${name}"`);
  return `INSERT INTO "${table}" (${names.join()}) SELECT ${values.join()} FROM ${from}`;
}

/** A working table that lasts as long as the transaction. */
export function plan(name: string, query: string): string[] {
  return [`CREATE TEMP TABLE ${name} ON COMMIT DROP AS ${query}`, `ANALYZE ${name}`];
}

/** One of the people who own records. */
export function agent(salt: number, n = 'n'): string {
  return `(SELECT ids FROM agents)[1 + ${roll(salt, '(SELECT cardinality(ids) FROM agents)', n)}]`;
}

export const IN_PESOS = { currency: `'PHP'`, exchangeRate: 1 };
