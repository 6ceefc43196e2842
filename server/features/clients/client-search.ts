import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { lookUp } from '#server/platform/look-up.ts';
import {
  inColumn,
  indexedWords,
  OWN_TEXT,
  type Place,
  searchText,
  textHas,
  type Word,
} from '#server/platform/search-text.ts';
import { fold } from '#shared/text.ts';

interface Searchable {
  name: string;
  email?: string | null;
  phone?: string | null;
  company?: string | null;
}

/** The columns that follow from a client's fields. Whoever writes those fields writes these with them. */
export function clientSearchColumns({ name, email, phone, company }: Searchable): {
  sortName: string;
  searchText: string;
} {
  // A Philippine number is also kept as people dial it, with its leading 0.
  const dialled = phone?.replace(/^\+63/, '0').replace(/\D/g, '');
  return { sortName: fold(name), searchText: searchText(name, email, company, phone, dialled) };
}

/** A phone typed with punctuation is also looked for without. */
function withBareDigits(word: Word): Word {
  return word.flatMap((form) => {
    const typed = 'contains' in form ? form.contains : '';
    const digits = typed.replace(/[+().-]/g, '');
    return digits !== typed && /^\d{2,}$/.test(digits) ? [form, { contains: digits }] : [form];
  });
}

export function inClient(alias: string): Place {
  return (word) => inColumn(`${alias}."searchText"`)(withBareDigits(word));
}

export const CLIENT_JOIN = 'LEFT JOIN "Client" c ON c.id = r."clientId"';
export const OWN_OR_CLIENTS = { joins: CLIENT_JOIN, places: [OWN_TEXT, inClient('c')] };

/** Every word must be in the name, email, company or phone, in any order. */
export function clientsMatching(query: string | undefined): Prisma.ClientWhereInput[] {
  return indexedWords(query).map((word) => textHas(withBareDigits(word)));
}

type RecordMatch = { OR: [ReturnType<typeof textHas>, { client: Prisma.ClientWhereInput }] };

/** For a record that belongs to a client: every word must be in the record or in its client. It reads every row. */
export function recordsMatching(query: string | undefined): RecordMatch[] {
  return indexedWords(query).map((word) => ({
    OR: [textHas(word), { client: textHas(withBareDigits(word)) }],
  }));
}

/** The same filter for a large table, found through its indexes. */
export async function lookUpRecords(
  { db }: Context,
  table: Prisma.ModelName,
  query: string | undefined,
): Promise<(RecordMatch | { id: { in: string[] } })[]> {
  return (await lookUp(db, { table, ...OWN_OR_CLIENTS }, indexedWords(query))) ?? recordsMatching(query);
}
