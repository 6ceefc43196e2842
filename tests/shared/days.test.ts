import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  addDays,
  dateToDay,
  dayToDate,
  formatDay,
  formatInstant,
  isBirthday,
  isDay,
  manilaDay,
  startOfManilaDay,
  startOfMonth,
} from '#shared/days.ts';

const instant = fc.date({ min: new Date('1991-01-01'), max: new Date('2150-01-01'), noInvalidDate: true });

afterEach(() => vi.unstubAllEnvs());

describe.each(['UTC', 'America/Los_Angeles', 'Asia/Manila', 'Pacific/Kiritimati'])(
  'on a machine in %s',
  (zone) => {
    test('the Manila day agrees with the time zone database', () => {
      vi.stubEnv('TZ', zone);
      const manila = new Intl.DateTimeFormat('en-CA', { timeZone: 'Asia/Manila' });
      fc.assert(
        fc.property(instant, (moment) => {
          const day = manilaDay(moment);
          expect(day).toBe(manila.format(moment));
          expect(manilaDay(startOfManilaDay(day))).toBe(day);
          expect(manilaDay(new Date(startOfManilaDay(day).getTime() - 1))).toBe(addDays(day, -1));
        }),
      );
    });

    test('a day is never moved by storing, adding or showing it', () => {
      vi.stubEnv('TZ', zone);
      fc.assert(
        fc.property(instant.map(manilaDay), fc.integer({ min: -4000, max: 4000 }), (day, days) => {
          expect(dateToDay(dayToDate(day))).toBe(day);
          expect(addDays(addDays(day, days), -days)).toBe(day);
        }),
      );
      expect(formatDay('1990-05-01')).toBe('May 01, 1990');
      expect(formatDay('--02-29')).toBe('Feb 29');
      expect(formatInstant('2027-03-01T16:30:00Z')).toBe('Mar 02, 2027 00:30');
      expect(startOfMonth('2027-01-31', -1)).toBe('2026-12-01');
    });
  },
);

test('only real days pass', () => {
  expect(['2028-02-29', '1900-01-01'].map(isDay)).toEqual([true, true]);
  expect(
    ['2027-02-29', '2027-13-01', '2027-04-31', '27-01-01', '0000-01-01', '2027-01-01T00:00'].filter(isDay),
  ).toEqual([]);
  expect(['--02-29', '--02-30', '1996-02-29'].map(isBirthday)).toEqual([true, false, true]);
});
