import { type Birthday, type Day, isBirthday } from '#shared/days.ts';
import type { DateOrder } from '#shared/features/imports.ts';
import { serialToDay } from '#server/platform/tables/table.ts';
import { fold } from '#shared/text.ts';

const MONTHS = [
  'january enero',
  'february pebrero febrero',
  'march marso marzo',
  'april abril',
  'may mayo',
  'june hunyo junio',
  'july hulyo julio',
  'august agosto',
  'september setyembre septiembre',
  'october oktubre octubre',
  'november nobyembre noviembre',
  'december disyembre diciembre',
].map((names) => names.split(' '));

// Apple writes 1604 for a birthday with no year.
const NO_YEAR = ['', '0000', '1604'];
const TIME = /[t ,]+\d{1,2}:\d\d.*$|t\d{6}.*$/;
const FILLER =
  /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|\b(of|ng|de|ika)\b|(?<=\d)(st|nd|rd|th)\b/g;

/** What a text means when read day first, and month first. The two agree when the order plays no part. */
export type Readings = Record<DateOrder, Birthday | null>;

function assemble(year: string, month: string | number, day: string, today: Day): Birthday | null {
  const monthAndDay = `${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const century = year.length !== 2 ? '' : `20${year}-${monthAndDay}` > today ? '19' : '20';
  const text = NO_YEAR.includes(year) ? `--${monthAndDay}` : `${century}${year}-${monthAndDay}`;
  return Number(month) <= 12 && isBirthday(text) && (text.startsWith('--') || text <= today) ? text : null;
}

const either = (birthday: Birthday | null): Readings => ({ dmy: birthday, mdy: birthday });

export function monthNumber(word: string): number {
  const start = fold(word);
  return start.length < 3 ? 0 : MONTHS.findIndex((names) => names.some((name) => name.startsWith(start))) + 1;
}

function withMonthName(word: string, [first = '', second = '']: string[], today: Day): Birthday | null {
  const [day, year] = first.length === 4 ? [second, first] : [first, second];
  return assemble(year, monthNumber(word), day, today);
}

function splitDigits(digits: string): string[] {
  if (digits.length === 5) return serialToDay(Number(digits)).split('-');
  const compact =
    /^(19\d\d|20\d\d|1604)(0\d|1[0-2])(\d\d)$/.exec(digits) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(digits);
  return compact?.slice(1) ?? [];
}

export function readBirthday(typed: string, today: Day): Readings {
  if (typed === '' || typed.length > 80) return either(null);
  const text = fold(typed)
    .replace(TIME, '')
    .replace(FILLER, ' ')
    .replace(/[年月日년월일]/g, ' ')
    .replace(/^(\d{5})\.\d+$/, '$1');
  const [, month, day] = /^--(\d\d)-?(\d\d)$/.exec(text) ?? [];
  if (month && day) return either(assemble('', month, day, today));

  const numbers = text.match(/\d+/g) ?? [];
  const [word, ...otherWords] = text.match(/\p{L}+/gu) ?? [];
  if (otherWords.length > 0 || numbers.length > (word ? 2 : 3)) return either(null);
  if (word) return either(withMonthName(word, numbers, today));

  const [first = '', second = '', third = ''] =
    numbers.length === 1 ? splitDigits(numbers[0] ?? '') : numbers;
  if (first.length === 4) return either(assemble(first, second, third, today));
  return { dmy: assemble(third, second, first, today), mdy: assemble(third, first, second, today) };
}

export interface ColumnOrder {
  /** The order that the column's own dates prove, if they prove one. */
  order: DateOrder | null;
  /** The first date that means one day in one order and another day in the other. */
  ambiguous: { row: number; value: string; dmy: Birthday; mdy: Birthday } | null;
}

/** Weighs a column's dates one at a time. */
export function orderFinder(today: Day): {
  see: (row: number, value: string) => void;
  result: () => ColumnOrder;
} {
  const proofs = { dmy: 0, mdy: 0 };
  let ambiguous: ColumnOrder['ambiguous'] = null;
  return {
    see(row, value) {
      // A leading year leaves no doubt, and proves nothing.
      if (/^\d{4}\D/.test(value)) return;
      const { dmy, mdy } = readBirthday(value, today);
      if (dmy && mdy && dmy !== mdy) ambiguous ??= { row, value, dmy, mdy };
      else if (dmy !== mdy) proofs[dmy ? 'dmy' : 'mdy'] += 1;
    },
    // A rare slip among many dates does not unsettle the column.
    result: () => ({
      order: proofs.dmy > proofs.mdy * 20 ? 'dmy' : proofs.mdy > proofs.dmy * 20 ? 'mdy' : null,
      ambiguous,
    }),
  };
}
