import { type Db, Prisma } from './db/client.ts';
import { type Place, waysToMatch, type Word } from './search-text.ts';

// Past this many, a list of ids costs more than reading the table does.
const MOST_IDS = 3000;

/** Where the words of a search may be. In this SQL, the record is `r`. */
export interface Haystack {
  table: Prisma.ModelName;
  joins?: string;
  places: Place[];
}

export function rowsOf({ table, joins = '' }: Haystack): Prisma.Sql {
  return Prisma.raw(`"${table}" r ${joins}`);
}

/**
 * A list's filter for words that may be in several tables. Prisma's own would read every row, so this finds the ids
 * through the indexes. It gives null when there are too many.
 */
export async function lookUp(
  db: Db,
  haystack: Haystack,
  words: Word[],
): Promise<{ id: { in: string[] } }[] | null> {
  const selects = waysToMatch(words, haystack.places).map(
    (way) => Prisma.sql`SELECT r.id FROM ${rowsOf(haystack)} WHERE ${way}`,
  );
  if (selects.length === 0) return [];
  // As one value, since a thousand rows are slow to decode.
  const [{ ids }] = await db.$queryRaw<[{ ids: string | null }]>`
    SELECT string_agg(id::text, ' ') AS ids FROM (${Prisma.join(selects, ' UNION ALL ')} LIMIT ${MOST_IDS}) found`;
  const found = ids?.split(' ') ?? [];
  return found.length < MOST_IDS ? [{ id: { in: [...new Set(found)] } }] : null;
}
