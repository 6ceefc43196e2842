import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { fold } from '#shared/text.ts';

/** One thing that identifies a person, and how it may have been typed. */
export interface Trace {
  kind: 'name' | 'email' | 'phone' | 'number';
  value: string;
  /** Read alike by JavaScript and PostgreSQL. */
  pattern: string;
  /** A looser pattern that costs the database less. */
  sieve?: string;
}

const MARK = '[erased]';
const MIN_PHONE_DIGITS = 7;
const MIN_NUMBER_LENGTH = 6;
const MIN_WORD_LENGTH = 3;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

const LATIN_LETTERS = [0xc0, 0x1e00]
  .flatMap((start) => Array.from({ length: 0x190 }, (_, offset) => String.fromCodePoint(start + offset)))
  .map((letter) => ({ letter, plain: fold(letter) }));

/** `munoz` as a pattern that also finds `MUÑOZ`, however its accent is encoded. */
function anyAccents(word: string): string {
  return word.replace(/./gu, (character) => {
    if (character === "'") return "['’‘]?";
    if (!/\p{L}/u.test(character)) return `${escaped(character)}?`;
    const forms = LATIN_LETTERS.filter(({ plain }) => plain === character).map(({ letter }) => letter);
    return forms.length > 0 ? `[${character}${forms.join('')}][\u0300-\u036f]?` : character;
  });
}

function wordsOf(name: string): string[] {
  return fold(name)
    .split(/[\s,./_-]+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** The whole name with any surname first, and without its middle names. A lone word is too common to hunt for. */
export function nameTraces(value: string): Trace[] {
  const words = wordsOf(value);
  if (words.length < 2) return [];
  const ends = [...words.slice(0, 1), ...words.slice(-1)];
  const orders = [
    ...words.slice(0, 6).map((_, start) => [...words.slice(start), ...words.slice(0, start)]),
    ...(ends.every((word) => word.length >= MIN_WORD_LENGTH) ? [ends, ends.toReversed()] : []),
  ];
  const gap = '[\\s,./_-]+(?:[a-z]\\.?\\s+)?';
  const spellings = orders.map((order) => order.map(anyAccents).join(gap));
  // Folding turns some letters into two, as with ß.
  const pattern = [...new Set([...spellings, escaped(value)])].join('|');
  const sieve = [ends, ends.toReversed()].map((pair) => pair.map(anyAccents).join('.*')).join('|');
  return [{ kind: 'name', value, pattern, sieve: `${sieve}|${escaped(value)}` }];
}

/** Each word of a name by itself, for text that is known to be about that person. */
export function wordTraces(value: string): Trace[] {
  return wordsOf(value)
    .filter((word) => word.length >= MIN_WORD_LENGTH || /\P{ASCII}/u.test(word))
    .map((word) => ({ kind: 'name', value, pattern: anyAccents(word) }));
}

export function emailTraces(value: string): Trace[] {
  return [{ kind: 'email', value, pattern: escaped(value) }];
}

const spaced = (characters: string): string => characters.split('').join('[\\s().-]{0,2}');

export function phoneTraces(value: string): Trace[] {
  const phone = parsePhoneNumberFromString(value, 'PH');
  const digits = phone?.nationalNumber ?? value.replace(/\D/g, '');
  if (digits.length < MIN_PHONE_DIGITS) return [];
  const prefix = `(?:(?:\\+|00)?${phone?.countryCallingCode ?? ''}[\\s().-]{0,2})?0?`;
  const pattern = phone ? `${prefix}${spaced(digits)}` : spaced(digits);
  return [{ kind: 'phone', value, pattern: `${escaped(value)}|${pattern}` }];
}

/** A passport, TIN or frequent-flyer number. */
export function numberTraces(value: string): Trace[] {
  const characters = value.replace(/[^a-z\d]/gi, '');
  return characters.length < MIN_NUMBER_LENGTH
    ? []
    : [{ kind: 'number', value, pattern: spaced(characters) }];
}

function wholly({ kind, pattern }: Trace): RegExp {
  const before = kind === 'email' ? '[\\p{L}\\p{N}._+-]' : kind === 'name' ? '[\\p{L}\\p{N}]' : '\\p{N}';
  const after = kind === 'email' ? '[\\p{L}\\p{N}]|\\.\\p{L}' : kind === 'name' ? '\\p{L}' : '\\p{N}';
  return new RegExp(`(?<!${before})(?:${pattern})(?!${after})`, 'giu');
}

/** Blots the traces out of a text, or out of every text within a JSON value. */
export function redactor(traces: Trace[]): <Value>(value: Value) => Value {
  // An email may hold the name, and a long name a shorter one.
  const rank = ({ kind, pattern }: Trace): number => (kind === 'email' ? Infinity : pattern.length);
  const expressions = traces.toSorted((a, b) => rank(b) - rank(a) || 0).map(wholly);
  const redact = (text: string): string =>
    expressions.reduce((rest, expression) => rest.replace(expression, MARK), text);
  return <Value>(value: Value) =>
    JSON.parse(JSON.stringify(value), (_, each: unknown) =>
      typeof each === 'string' ? redact(each) : each,
    ) as Value;
}

/** Tells whether a value holds any of the traces. */
export function detector(traces: Trace[]): (value: unknown) => boolean {
  const redact = redactor(traces);
  return (value) => JSON.stringify(redact(value)) !== JSON.stringify(value);
}
