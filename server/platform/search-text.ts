import { fold } from '#shared/text.ts';

const MAX_WORDS = 12;

/** The value of a record's `searchText` column. */
export function searchText(...parts: (string | null | undefined)[]): string {
  return fold(parts.filter(Boolean).join(' '));
}

/** The words of a query, each as a `contains` filter in which `%` and `_` are ordinary characters. */
export function searchWords(query: string | undefined): { contains: string }[] {
  const words = fold(query ?? '')
    .split(' ')
    .filter(Boolean)
    .slice(0, MAX_WORDS);
  return words.map((word) => ({ contains: word.replace(/[\\%_]/g, '\\$&') }));
}
