import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, formatDay } from '#shared/days.ts';
import { readDay } from '#web/ui/form/read-day.ts';

test.each([
  ['May 1, 1990', '1990-05-01'],
  ['1st may 1990', '1990-05-01'],
  ['1990-05-01', '1990-05-01'],
  ['5/1/1990', '1990-05-01'],
  ['Sept. 30 2027', '2027-09-30'],
  ['Feb 29', '--02-29'],
  ['--05-01', '--05-01'],
])('reads %s', (typed, day) => expect(readDay(typed)).toBe(day));

test.each(['Feb 29, 2027', '13/1/1990', '5/1/90', 'May 1990', 'Maybe 1', 'ma 1', '0/1/1990', ''])(
  'refuses "%s" rather than guess',
  (typed) => expect(readDay(typed)).toBeNull(),
);

test('reads back every day and birthday as the field shows it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 109_000 }), (offset) => {
      const day = addDays('1900-01-01', offset);
      const birthday = `-${day.slice(4)}`;
      expect(readDay(formatDay(day))).toBe(day);
      expect(readDay(formatDay(birthday))).toBe(birthday);
    }),
    { seed: 1 },
  );
});
