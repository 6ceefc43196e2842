import { fold } from '#shared/text.ts';
import { Prisma } from './db/client.ts';

const MAX_WORDS = 12;
const TRIGRAM = 3;
// Each is a query to plan.
const MOST_WAYS = 4;

type TextFilter = { contains: string } | { startsWith: string };

/** The forms in which one word of a query may appear. Any one will do. */
export type Word = TextFilter[];

/** One text in which a word may be: a record's own, or that of something it belongs to. */
export type Place = (word: Word) => Prisma.Sql;

/** The value of a record's `searchText` column. */
export function searchText(...parts: (string | null | undefined)[]): string {
  return fold(parts.filter(Boolean).join(' '));
}

/** Makes `%` and `_` ordinary characters in a `contains` or `startsWith` filter. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** The words of a query, folded, each as a filter on a `searchText` column. */
export function searchWords(query: string | undefined): { contains: string }[] {
  const words = fold(query ?? '')
    .split(' ')
    .filter(Boolean)
    .slice(0, MAX_WORDS);
  return words.map((word) => ({ contains: literally(word) }));
}

export function plainWords(query: string | undefined): Word[] {
  return searchWords(query).map((word) => [word]);
}

/** A trigram index cannot find one or two letters inside a word. */
export function isTooShort(query: string | undefined): boolean {
  return searchWords(query).every(({ contains }) => /^[a-z]{1,2}$/.test(contains));
}

/** For a large table: like `plainWords`, but a query that is too short finds only the starts of words. */
export function indexedWords(query: string | undefined): Word[] {
  if (!isTooShort(query)) return plainWords(query);
  return searchWords(query).map(({ contains }) => [
    { startsWith: contains },
    { contains: ` ${contains}` },
    { contains: `-${contains}` },
  ]);
}

export function textHas(word: Word): { OR: { searchText: TextFilter }[] } {
  return { OR: word.map((form) => ({ searchText: form })) };
}

function patternOf(form: TextFilter): string {
  return 'contains' in form ? `%${form.contains}%` : `${form.startsWith}%`;
}

/** `column` is SQL, and never something that was typed. */
export function inColumn(column: string): Place {
  return (word) => {
    const likes = word.map((form) => Prisma.sql`${Prisma.raw(column)} LIKE ${patternOf(form)}`);
    return Prisma.join(likes, ' OR ', '(', ')');
  };
}

export const OWN_TEXT = inColumn('r."searchText"');

function lengthOf(word: Word): number {
  return Math.min(...word.map((form) => ('contains' in form ? form.contains : form.startsWith).length));
}

/**
 * "Every word is in one of these places", as conditions of which a row must meet any one. No index serves an OR across
 * tables, so each condition names one place for the longest words, and only then checks the others.
 */
export function waysToMatch(words: Word[], places: Place[]): Prisma.Sql[] {
  if (words.length === 0) return [];
  let ways: Prisma.Sql[][] = [[]];
  for (const word of words.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const options = places.map((place) => place(word));
    const paysToSplit = lengthOf(word) >= TRIGRAM && ways.length * options.length <= MOST_WAYS;
    ways =
      ways.length === 1 || paysToSplit
        ? ways.flatMap((way) => options.map((option) => [...way, option]))
        : ways.map((way) => [...way, Prisma.join(options, ' OR ', '(', ')')]);
  }
  return ways.map((way) => Prisma.join(way, ' AND '));
}
