import { fold } from '#shared/text.ts';

const MAX_WORDS = 12;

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
