import { Prisma } from '#server/platform/db/client.ts';
import { type Haystack, rowsOf } from '#server/platform/look-up.ts';
import { indexedWords, literally, waysToMatch } from '#server/platform/search-text.ts';
import { fold } from '#shared/text.ts';

const { join, raw, sql } = Prisma;

// Each large table has an index on exactly this.
const OPENING_LENGTH = 32;
const OPENING = raw(`left(r."searchText", ${OPENING_LENGTH}) COLLATE "C"`);

const RANKS = ['whole', 'start', 'laterWord'] as const;

type Ranks = Record<(typeof RANKS)[number], Prisma.Sql>;

/** Something that a record goes by: for each rank, the condition under which it earns it. */
export type Name = (phrase: string) => Partial<Ranks>;

/** Where to look for one type of record, and how to rank what is found. */
export interface Source extends Haystack {
  names: Name[];
  /** Within a rank. The newest come first unless it is given. */
  order?: Record<string, 'ASC' | 'DESC'>;
  /** Narrows the candidates: for speed, it repeats what the visibility filter would drop in its thousands. */
  within?: Prisma.Sql[];
}

export function named(column: string): (phrase: string) => Ranks {
  return (phrase) => ({
    whole: sql`${raw(column)} = ${phrase}`,
    start: sql`${raw(column)} LIKE ${`${literally(phrase)}%`}`,
    laterWord: sql`${raw(column)} LIKE ${`% ${literally(phrase)}%`}`,
  });
}

/** For a name that `searchText` begins with. */
function leading(column: string): Name {
  return (phrase) => {
    const opening = Array.from(phrase).slice(0, OPENING_LENGTH).join('');
    const opens = sql`${OPENING} LIKE ${`${literally(opening)}%`}`;
    return {
      // "!" follows the space, so this is the phrase alone or with more words after it.
      whole: sql`${OPENING} >= ${opening} AND ${OPENING} < ${`${opening}!`} AND ${raw(column)} = ${phrase}`,
      start: opening === phrase ? opens : sql`${opens} AND starts_with(r."searchText", ${phrase})`,
    };
  };
}

/** For a name without an index, which comes further on in `searchText`. */
export function following(column: string): Name {
  return (phrase) => {
    const { whole, start, laterWord } = named(column)(phrase);
    const indexed = named('r."searchText"')(phrase).laterWord;
    return { whole, start: sql`${start} AND ${indexed}`, laterWord: sql`${laterWord} AND ${indexed}` };
  };
}

export const BY_NUMBER = leading('lower(r.number)');
export const BY_NAME = named('r."sortName"');
export const BY_CLIENT = named('c."sortName"');
export const BY_TEXT: Name = (phrase) => ({
  ...named('r."searchText"')(phrase),
  ...leading('r."searchText"')(phrase),
});

export const A_TO_Z = { '"sortName"': 'ASC', id: 'ASC' } as const;

/**
 * The first `limit` ids, best first: the whole name, then its start, then the start of a later word, then other matches.
 * An id comes again for each further rank that it earns. Every condition has a query of its own, which an index can
 * serve and cut short, and a rank is not run at all once those above it have filled the limit.
 */
export function candidatesSql(source: Source, query: string, limit: number): Prisma.Sql {
  const order = Object.entries(source.order ?? { id: 'DESC' });
  const columns = raw(order.map(([column]) => `r.${column}`).join());
  const first = sql`ORDER BY ${raw(order.map(([column, way]) => `r.${column} ${way}`).join())} LIMIT ${limit}`;
  const from = rowsOf(source);
  const select = (condition: Prisma.Sql): Prisma.Sql =>
    sql`(SELECT ${columns} FROM ${from} WHERE ${join([condition, ...(source.within ?? [])], ' AND ')} ${first})`;

  const names = source.names.map((name) => name(fold(query)));
  const ranks = [
    ...RANKS.map((rank) => names.flatMap((name) => name[rank] ?? [])),
    waysToMatch(indexedWords(query), source.places),
  ]
    .filter((conditions) => conditions.length > 0)
    .map((conditions) => sql`(SELECT id FROM (${join(conditions.map(select), ' UNION ')}) r ${first})`);
  return sql`${join(ranks, ' UNION ALL ')} LIMIT ${limit}`;
}
