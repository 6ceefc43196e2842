import { addDays, type Day, dayToDate } from '#shared/days.ts';
import type { Holiday } from '#shared/features/calendar.ts';

type Dated = [monthAndDay: string, name: string, kind: Holiday['kind']];

const FIXED: Dated[] = [
  ['01-01', 'New Year’s Day', 'regular'],
  ['02-25', 'EDSA People Power Anniversary', 'working'],
  ['04-09', 'Araw ng Kagitingan', 'regular'],
  ['05-01', 'Labor Day', 'regular'],
  ['06-12', 'Independence Day', 'regular'],
  ['08-21', 'Ninoy Aquino Day', 'special'],
  ['11-01', 'All Saints’ Day', 'special'],
  ['11-02', 'All Souls’ Day', 'special'],
  ['11-30', 'Bonifacio Day', 'regular'],
  ['12-08', 'Feast of the Immaculate Conception', 'special'],
  ['12-24', 'Christmas Eve', 'special'],
  ['12-25', 'Christmas Day', 'regular'],
  ['12-30', 'Rizal Day', 'regular'],
  ['12-31', 'Last Day of the Year', 'special'],
];

const LUNAR: Record<number, Dated[]> = {
  2026: [
    ['02-17', 'Chinese New Year', 'special'],
    ['03-20', 'Eid’l Fitr', 'regular'],
    ['05-27', 'Eid’l Adha', 'regular'],
  ],
  2027: [
    ['02-06', 'Chinese New Year', 'special'],
    ['03-10', 'Eid’l Fitr (expected)', 'regular'],
    ['05-17', 'Eid’l Adha (expected)', 'regular'],
  ],
};

const sundayOnOrBefore = (day: Day): Day => addDays(day, -dayToDate(day).getUTCDay());

/** The Sunday after the church's first full moon of spring. This table of moons holds from 1900 to 2199. */
function easter(year: number): Day {
  const cycle = year % 19;
  const days = (19 * cycle + 24) % 30;
  const fullMoon = addDays(`${year}-03-21`, days === 29 || (days === 28 && cycle > 10) ? days - 1 : days);
  return addDays(sundayOnOrBefore(fullMoon), 7);
}

/** A year's holidays until somebody edits them. */
export function usualHolidays(year: number): Holiday[] {
  const dated = [...FIXED, ...(LUNAR[year] ?? [])];
  const holidays: Holiday[] = [
    ...dated.map(([date, name, kind]) => ({ day: `${year}-${date}` as Day, name, kind })),
    { day: addDays(easter(year), -3), name: 'Maundy Thursday', kind: 'regular' },
    { day: addDays(easter(year), -2), name: 'Good Friday', kind: 'regular' },
    { day: addDays(easter(year), -1), name: 'Black Saturday', kind: 'special' },
    { day: addDays(sundayOnOrBefore(`${year}-08-30`), 1), name: 'National Heroes Day', kind: 'regular' },
  ];
  return holidays.toSorted((a, b) => a.day.localeCompare(b.day));
}
