import fc from 'fast-check';
import { RRuleTemporal } from 'rrule-temporal';
import { expect, test } from 'vitest';
import { expand } from '#server/features/calendar/expand.ts';
import { findRuleEnd, inManila } from '#server/features/calendar/series.ts';
import { seriesBefore, seriesFrom } from '#server/features/calendar/split-series.ts';
import { usualHolidays } from '#server/features/calendar/usual-holidays.ts';
import { addDays } from '#shared/days.ts';
import { MAX_PER_SERIES } from '#shared/features/calendar.ts';
import { parseRule, WEEKDAYS } from '#shared/recurrence-rule.ts';

function series(start: string, rule: string, more = {}) {
  const details = { title: 'Briefing', description: null, location: null, status: 'confirmed' };
  const made = {
    ...details,
    allDay: false,
    zone: 'Asia/Manila',
    start,
    end: start,
    rule,
    exdates: [],
    rdates: [],
    overrides: [],
    ...more,
  };
  return { ...made, ruleEnd: findRuleEnd(made) };
}

const starts = (made, from, to) => expand(made, { from, to }, 5000).occurrences.map(({ start }) => start);
const days = (made, from, to) => starts(made, from, to).map((start) => start.slice(0, 10));

const some = (name: string, values: unknown[]) =>
  fc.subarray(values, { minLength: 1, maxLength: 2 }).map((list) => `;${name}=${list.join(',')}`);
const none = fc.constant('');
const months = some('BYMONTH', [1, 2, 6, 12]);
const pattern = fc.oneof(
  fc.tuple(fc.constant('DAILY'), fc.oneof(none, some('BYHOUR', [0, 7, 23]))),
  fc.tuple(fc.constant('WEEKLY'), fc.oneof(none, some('BYDAY', WEEKDAYS)), fc.constantFrom('', ';WKST=SU')),
  fc.tuple(
    fc.constant('MONTHLY'),
    fc.oneof(some('BYMONTHDAY', [1, 15, 28, -2]), some('BYDAY', ['1MO', '3TH', '-1FR'])),
  ),
  fc.tuple(fc.constant('MONTHLY;BYDAY=MO,TU,WE,TH,FR'), some('BYSETPOS', [1, 3, -1])),
  fc.tuple(fc.constant('YEARLY'), months, some('BYDAY', ['2SU', '-1MO'])),
);
const rules = fc
  .tuple(pattern, fc.integer({ min: 1, max: 4 }))
  .map(([parts, n]) => `FREQ=${parts.join('')};INTERVAL=${n}`);
const firstDays = fc.integer({ min: 0, max: 700 }).map((offset) => addDays('2026-01-01', offset));

test('any window of a rule agrees with another implementation that walks from the start', () => {
  fc.assert(
    fc.property(rules, firstDays, fc.nat(300), (rule, first, later) => {
      const start = `${first}T07:00:00`;
      const [from, to] = [addDays(first, later + 1), addDays(first, later + 90)];
      const theirs = new RRuleTemporal({
        rruleString: `DTSTART:${start.replace(/[-:]/g, '')}Z\nRRULE:${rule};UNTIL=${to.replaceAll('-', '')}T235959Z`,
      })
        .all()
        .map((time) => time.toString().slice(0, 19));
      expect(starts(series(start, rule), from, to)).toEqual(theirs.filter((time) => time >= from));
    }),
    { seed: 24, numRuns: 80 },
  );
});

test('in any zone a counted series has its count, and cutting the window or the series loses and doubles nothing', () => {
  const zones = fc.constantFrom('Asia/Manila', 'America/Los_Angeles', 'Australia/Sydney', 'UTC');
  const anyRule = fc.oneof(
    rules,
    fc.constantFrom('FREQ=HOURLY;INTERVAL=7', 'FREQ=MINUTELY;INTERVAL=97;BYHOUR=2,3'),
  );
  fc.assert(
    fc.property(
      anyRule,
      firstDays,
      zones,
      fc.integer({ min: 2, max: 20 }),
      fc.nat(60),
      (rule, first, zone, count, cut) => {
        const made = series(`${first}T02:30:00`, `${rule};COUNT=${count}`, { zone });
        const all = starts(made, '2025-01-01', '2120-01-01');
        expect(new Set(all).size).toBe(count);
        const day = addDays(first, cut);
        expect([...starts(made, '2025-01-01', day), ...starts(made, addDays(day, 1), '2120-01-01')]).toEqual(
          all,
        );
        const at = all[1 + (cut % (count - 1))];
        const halves = [seriesBefore(made, at), seriesFrom(made, at)].map((half) => ({
          ...half,
          ruleEnd: findRuleEnd(half),
        }));
        expect(halves.flatMap((half) => starts(half, '2025-01-01', '2120-01-01'))).toEqual(all);
      },
    ),
    { seed: 24, numRuns: 150 },
  );
});

test('a series keeps its own zone’s clock when that changes', () => {
  const made = series('2027-03-08T09:00:00', 'FREQ=WEEKLY;UNTIL=20270315T160000Z', {
    zone: 'America/Los_Angeles',
  });
  const shown = expand(made, { from: '2027-03-01', to: '2027-03-31' }).occurrences.map((one) =>
    inManila(one, made.zone),
  );
  expect(shown.map(({ startDate, startTime }) => `${startDate} ${startTime}`)).toEqual([
    '2027-03-09 01:00',
    '2027-03-16 00:00',
  ]);
});

test.each([
  [
    'a start off its weekday counts',
    '2027-03-03',
    'FREQ=WEEKLY;BYDAY=MO;COUNT=2',
    ['2027-03-03', '2027-03-08'],
  ],
  ['short months are skipped', '2027-01-31', 'FREQ=MONTHLY;COUNT=2', ['2027-01-31', '2027-03-31']],
  [
    'February’s last day',
    '2027-02-28',
    'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1;COUNT=2',
    ['2027-02-28', '2028-02-29'],
  ],
  ['week numbers', '2027-01-04', 'FREQ=YEARLY;BYWEEKNO=1;BYDAY=MO;COUNT=2', ['2027-01-04', '2028-01-03']],
  ['days of the year', '2027-04-10', 'FREQ=YEARLY;BYYEARDAY=100;COUNT=2', ['2027-04-10', '2028-04-09']],
  [
    'an end at midnight in Berlin',
    '2027-03-01',
    'FREQ=DAILY;UNTIL=20270301T230000Z',
    ['2027-03-01', '2027-03-02'],
  ],
  [
    'an end at the day’s last second',
    '2027-03-01',
    'FREQ=DAILY;UNTIL=20270302T235959Z',
    ['2027-03-01', '2027-03-02'],
  ],
  ['a day that never comes', '2027-03-01', 'FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30', ['2027-03-01']],
])('all day: %s', (_name, first, rule, expected) => {
  expect(days(series(`${first}T00:00:00`, rule, { allDay: true }), '2027-01-01', '2029-12-31')).toEqual(
    expected,
  );
});

test('every second since the year 1 is expanded from the window, up to the cap', () => {
  const window = { from: '2027-03-01', to: '2027-04-11' } as const;
  for (const rule of ['FREQ=SECONDLY', 'FREQ=SECONDLY;COUNT=999999999999']) {
    const { occurrences, capped } = expand(series('0001-01-01T00:00:00', rule), window);
    expect([capped, occurrences.length, occurrences[0]?.start]).toEqual([
      true,
      MAX_PER_SERIES,
      '2027-03-01T00:00:00',
    ]);
  }
  expect(series('2027-01-01T00:00:00', 'FREQ=SECONDLY;COUNT=86401').ruleEnd).toBe('2027-01-02T00:00:00');
});

test.each([
  '',
  'FREQ=OFTEN',
  'FREQ=DAILY;INTERVAL=0',
  'FREQ=DAILY;BYDAY=XX',
  'FREQ=DAILY;UNTIL=20271340',
  'FREQ=MONTHLY;BYMONTHDAY=0',
])('“%s” is no rule', (text) => expect(parseRule(text)).toBeNull());

test('Holy Week and National Heroes Day are worked out for any year', () => {
  const on = (name: string) => (year: number) =>
    usualHolidays(year).find((holiday) => holiday.name === name)?.day;
  expect([2026, 2027, 2028, 2038, 2049].map(on('Good Friday'))).toEqual([
    '2026-04-03',
    '2027-03-26',
    '2028-04-14',
    '2038-04-23',
    '2049-04-16',
  ]);
  expect([2026, 2027, 2031].map(on('National Heroes Day'))).toEqual([
    '2026-08-31',
    '2027-08-30',
    '2031-08-25',
  ]);
});

test('the holidays of 2026 are those that were proclaimed', () => {
  const days = (kind: string) =>
    usualHolidays(2026)
      .flatMap((holiday) => (holiday.kind === kind ? holiday.day.slice(5) : []))
      .join(' ');
  expect(days('regular')).toBe('01-01 03-20 04-02 04-03 04-09 05-01 05-27 06-12 08-31 11-30 12-25 12-30');
  expect(days('special')).toBe('02-17 04-04 08-21 11-01 11-02 12-08 12-24 12-31');
  expect(days('working')).toBe('02-25');
});
