import type { ImportChoices, ImportField } from '#shared/features/imports.ts';
import { columnLetter, type Row } from '#server/platform/tables/table.ts';
import { readPhone } from '#shared/phones.ts';
import { cut } from './contacts.ts';
import { addressGroup, fieldForHeading, isSensitive, preference } from './headings.ts';

const SAMPLE_SIZE = 30;

export interface Column {
  index: number;
  /** As in the file, or `Column C` when it has none. */
  heading: string;
  field: ImportField;
  /** Its first values. None when the column is empty. */
  samples: string[];
  /** It seems to hold passport or card numbers. */
  sensitive: boolean;
  preference: number;
  addressGroup: string;
}

function mostly(samples: string[], test: (value: string) => boolean): boolean {
  return samples.filter(test).length * 2 > samples.length;
}

const isEmailLike = (value: string): boolean => /^\S+@\S+\.\w+$/.test(value);
const isPhoneLike = (value: string): boolean => /^[+(0]|^(63)?9/.test(value) && readPhone(value) !== null;
const isNameLike = (value: string): boolean => /^\p{L}[\p{L}\p{M} .,'’-]{1,80}$/u.test(value);

const isPassportLike = (value: string): boolean => /^([A-Z]\d{7}[A-Z]|[A-Z]{2}\d{7})$/.test(value);

function samplesByColumn(rows: Row[], width: number): string[][] {
  const samples: string[][] = Array.from({ length: width }, () => []);
  for (const { cells } of rows) {
    for (let index = 0; index < cells.length; index += 1) {
      const cell = cells[index];
      const found = (samples[index] ??= []);
      if (cell && found.length < SAMPLE_SIZE) found.push(cell);
    }
  }
  return samples;
}

export type GuessFields = (headings: string[], samples: string[][]) => ImportField[];

export function guessClientFields(headings: string[], samples: string[][]): ImportField[] {
  const known = samples.map((_, index) => (headings[index] ? fieldForHeading(headings[index]) : null));
  const named = known.some((field) => field === 'name' || field === 'firstName' || field === 'lastName');
  // Beside known headings, an unknown one such as "Destination" is no place to look for names.
  const mayHoldNames = (index: number): boolean =>
    !known.includes('company') || /^contacts?$/i.test(headings[index] ?? '');
  const nameColumn = named
    ? -1
    : samples.findIndex(
        (values, index) => !known[index] && mayHoldNames(index) && mostly(values, isNameLike),
      );

  return samples.map((values, index) => {
    const field = known[index];
    // Thunderbird's "Birth Day" stands beside "Birth Month".
    if (field === 'birthday' && known.includes('birthMonth') && values.every((value) => value.length <= 2)) {
      return 'birthDay';
    }
    if (field) return field;
    if (mostly(values, isPassportLike)) return 'skip';
    if (index === nameColumn) return 'name';
    if (mostly(values, isEmailLike)) return 'email';
    return mostly(values, isPhoneLike) ? 'phone' : 'extra';
  });
}

/** Maps each column by its heading, else by its values, and then applies a person's corrections. */
export function mapColumns(
  guessFields: GuessFields,
  headings: string[],
  rows: Row[],
  corrections: ImportChoices['fields'],
): Column[] {
  const samples = samplesByColumn(rows, headings.length);
  return guessFields(headings, samples).map((guess, index) => {
    const heading = cut((headings[index] || `Column ${columnLetter(index)}`).replace(/\s+/g, ' '), 200);
    return {
      index,
      heading,
      field: corrections?.[index] ?? guess,
      samples: samples[index] ?? [],
      sensitive: isSensitive(heading) || (!fieldForHeading(heading) && guess === 'skip'),
      preference: preference(heading),
      addressGroup: addressGroup(heading),
    };
  });
}
