import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import {
  inColumn,
  indexedWords,
  type Place,
  searchText,
  textHas,
  waysToMatch,
  type Word,
} from '#server/platform/search-text.ts';
import { fold } from '#shared/text.ts';

// Past this many, a list of ids costs more than reading the table does.
const MOST_IDS = 3000;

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
  const selects = waysToMatch(indexedWords(query), [inColumn('r."searchText"'), inClient('c')]).map(
    (way) => Prisma.sql`
      SELECT r.id FROM ${Prisma.raw(`"${table}"`)} r LEFT JOIN "Client" c ON c.id = r."clientId" WHERE ${way}`,
  );
  if (selects.length === 0) return [];
  const rows = await db.$queryRaw<{ id: string }[]>`${Prisma.join(selects, ' UNION ALL ')} LIMIT ${MOST_IDS}`;
  return rows.length < MOST_IDS ? [{ id: { in: rows.map(({ id }) => id) } }] : recordsMatching(query);
}
