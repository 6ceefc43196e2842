import { createRequire } from 'node:module';
import { addDays, dateToDay, type Day, dayToDate, MINUTE_MS, TIME_ZONE } from '#shared/days.ts';
import { WEEKDAYS } from '#shared/recurrence-rule.ts';
import { isZone, localToInstant } from '#shared/zones.ts';
import { type Component, first, keyword, Unreadable } from './ics-components.ts';

const WINDOWS_ZONES = new Map(
  Object.entries(
    createRequire(import.meta.url)('node-ical/windowsZones.json') as Record<string, { iana: string[] }>,
  ).map(([name, { iana }]) => [name.toLowerCase(), iana[0] ?? '']),
);

function zoneNamed(name: string): string | undefined {
  if (/^(etc\/)?(utc|gmt|z)$/i.test(name)) return 'UTC';
  // Thunderbird and Evolution put a prefix before the name: `/mozilla.org/20050126_1/Asia/Tokyo`.
  const parts = name.split('/');
  const names = [
    WINDOWS_ZONES.get(name.toLowerCase()) ?? '',
    ...[3, 2].map((n) => parts.slice(-n).join('/')),
  ];
  return names.find(isZone);
}

function offsetMinutes(observance: Component, name: string): number {
  const [, sign, hours, minutes] = /^([+-])(\d\d):?(\d\d)/.exec(keyword(observance, name) ?? '') ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** The day of a year on which a rule such as "the last Sunday of March" changes the clocks. */
function changeDay(observance: Component, year: number): Day | undefined {
  const rule = keyword(observance, 'RRULE') ?? '';
  const month = Number(/BYMONTH=(\d\d?)\b/.exec(rule)?.[1]);
  const [, nth, weekday = ''] = /BYDAY=([+-]?\d)(\w\w)/.exec(rule) ?? [];
  if (!month || !nth) return undefined;
  const earliest = new Date(
    Number(nth) > 0
      ? Date.UTC(year, month - 1, Number(nth) * 7 - 6)
      : Date.UTC(year, month, Number(nth) * 7 + 1),
  );
  return addDays(dateToDay(earliest), (WEEKDAYS.indexOf(weekday) - earliest.getUTCDay() + 7) % 7);
}

/** A real zone whose clocks do what a file's own definition says, for names such as "Customized Time Zone". */
function zoneLike(definition: Component, year: number): string | undefined {
  const [standard, daylight] = ['STANDARD', 'DAYLIGHT'].map((kind) =>
    definition.children.findLast(({ name }) => name === kind),
  );
  if (!standard) return undefined;
  const usual = offsetMinutes(standard, 'TZOFFSETTO');
  const noons: [Day, offset: number][] = [];
  if (!daylight || offsetMinutes(daylight, 'TZOFFSETTO') === usual) {
    noons.push([`${year}-01-15` as Day, usual], [`${year}-07-15` as Day, usual]);
  } else {
    for (const observance of [standard, daylight]) {
      const day = changeDay(observance, year);
      if (!day) return undefined;
      noons.push([addDays(day, -1), offsetMinutes(observance, 'TZOFFSETFROM')]);
      noons.push([day, offsetMinutes(observance, 'TZOFFSETTO')]);
    }
  }
  const offsetOn = (day: Day, zone: string): number =>
    (dayToDate(day).getTime() - localToInstant(`${day}T12:00`, zone).getTime()) / MINUTE_MS + 12 * 60;
  return [TIME_ZONE, ...new Set(WINDOWS_ZONES.values())].find(
    (zone) => isZone(zone) && noons.every(([day, offset]) => offsetOn(day, zone) === offset),
  );
}

export type ZoneFinder = (name: string) => string;

/** Turns a calendar's zone names into IANA ones. An unknown zone is never guessed at. */
export function zonesOf(calendar: Component, year: number): ZoneFinder {
  const definitions = new Map(
    calendar.children
      .filter(({ name }) => name === 'VTIMEZONE')
      .map((zone) => [first(zone, 'TZID')?.value.replace(/["\\]/g, '').trim(), zone]),
  );
  const known = new Map<string, string | undefined>();
  return (written) => {
    const name = written.replaceAll('\\', '').trim();
    if (!known.has(name)) {
      const definition = definitions.get(name);
      known.set(name, zoneNamed(name) ?? (definition && zoneLike(definition, year)));
    }
    const zone = known.get(name);
    if (!zone) throw new Unreadable(`Its time zone, "${name.slice(0, 60)}", is not known.`);
    return zone;
  };
}
