import { fold } from '#shared/text.ts';
import { Prisma } from './db/client.ts';

const MAX_WORDS = 12;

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

/** A trigram index cannot find one or two letters inside a word. */
export function isTooShort(query: string | undefined): boolean {
  return searchWords(query).every(({ contains }) => /^[a-z]{1,2}$/.test(contains));
}

/** For a large table: like `searchWords`, but a query that is too short finds only the starts of words. */
export function indexedWords(query: string | undefined): Word[] {
  const startsOnly = isTooShort(query);
  return searchWords(query).map(({ contains }) =>
    startsOnly
      ? [{ startsWith: contains }, { contains: ` ${contains}` }, { contains: `-${contains}` }]
      : [{ contains }],
  );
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

/**
 * "Every word is in one of these places", as conditions of which a row must meet any one. No index serves an OR across
 * tables, so each condition looks up the longest word in one place, and then checks the other words.
 */
export function waysToMatch(words: Word[], places: Place[]): Prisma.Sql[] {
  const lengthOf = (word: Word): number => word.map(patternOf).join().length;
  const [longest, ...others] = words.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  if (!longest) return [];
  const checks = others.map((word) =>
    Prisma.join(
      places.map((place) => place(word)),
      ' OR ',
      '(',
      ')',
    ),
  );
  return places.map((place) => Prisma.join([place(longest), ...checks], ' AND '));
}
