import { fold } from '#shared/text.ts';

const SUFFIX = /^(jr|sr|ii|iii|iv|v|md|m\.d|phd|ph\.d|cpa|rn|dmd|esq|mba)\.?$/i;
const NOT_A_PERSON =
  /[&\d@/]|\b(and|the|inc|incorporated|corp|corporation|company|ltd|llc|llp|opc|foundation|family|travel|tours)\b|\bco\.$/i;

/** `Dela Cruz, Juan, Jr.` → `Juan Dela Cruz Jr.` A firm's name, or `Reyes, Jr.`, stays as it is. */
export function givenNameFirst(name: string): string {
  const parts = name.split(',').map((part) => part.trim());
  const [surname, given, ...others] = parts.filter((part) => !SUFFIX.test(part));
  if (!surname || !given || others.length > 0 || NOT_A_PERSON.test(name.replace(/\(.*\)/, ''))) return name;

  const givenWords = given.split(' ');
  // "V." after a given name is a middle initial.
  const isSuffix = (word: string): boolean => SUFFIX.test(word) && !/^v\.?$/i.test(word);
  return [
    ...givenWords.filter((word) => !isSuffix(word)),
    surname,
    ...givenWords.filter(isSuffix),
    ...parts.filter((part) => SUFFIX.test(part)),
  ].join(' ');
}

export type NameParts = Record<'full' | 'first' | 'middle' | 'last' | 'suffix', string>;

const wordsOf = (name: string): string[] =>
  fold(name)
    .split(/[\s,.]+/)
    .filter(Boolean);

/** True when the second name has no word that the first lacks. */
export function covers(name: string, other: string): boolean {
  const words = wordsOf(name);
  return wordsOf(other).every((word) => words.includes(word));
}

export function joinName({ full, first, middle, last, suffix }: NameParts): string {
  const join = (...parts: string[]): string => parts.filter(Boolean).join(' ');
  if (!full || (first && last)) return join(first, middle, last, suffix);
  // Beside "Surname", a column called "Name" holds the given name.
  if (last && !covers(full, last)) return join(full, middle, last, suffix);
  return !suffix || covers(full, suffix) ? full : join(full, suffix);
}
