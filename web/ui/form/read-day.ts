import { type Birthday, isBirthday } from '#shared/days.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const SHAPES = [
  /^(?<year>\d{4}) (?<month>\d\d?) (?<day>\d\d?)$/,
  /^(?<month>[a-z]{3,}|\d\d?) (?<day>\d\d?)(?: (?<year>\d{4}))?$/,
  /^(?<day>\d\d?) (?<month>[a-z]{3,})(?: (?<year>\d{4}))?$/,
];

/** Reads `May 1, 1990`, `1 May 1990`, `1990-05-01` or `5/1/1990` (month first, as in the Philippines), with or without the year. */
export function readDay(typed: string): Birthday | null {
  const words =
    typed
      .toLowerCase()
      .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
      .match(/\p{L}+|\d+/gu)
      ?.join(' ') ?? '';
  const { year = '-', month, day } = SHAPES.map((shape) => shape.exec(words)?.groups).find(Boolean) ?? {};
  if (!month || !day) return null;

  const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  const text = `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isBirthday(text) ? text : null;
}
