import { addDays, type Day, DAY_MS, dayToDate, startOfManilaDay } from '#shared/days.ts';
import { MAX_PER_SERIES } from '#shared/features/calendar.ts';
import { fromWall, toWall, type Wall } from '#shared/recurrence-rule.ts';
import { END_OF_TIME, ruleTimes } from './rule-times.ts';
import {
  epochToWall,
  lengthOf,
  type Occurrence,
  plainOccurrence,
  ruleOf,
  type StoredSeries,
  wallToEpoch,
} from './series.ts';

/** Days in Manila, both included. */
export interface Window {
  from: Day;
  to: Day;
}

/** What the start and the rule give from `from` up to `to`, before any exception. */
export function patternTimes(series: StoredSeries, from: Wall, to: Wall): Generator<Wall> {
  const end = series.ruleEnd ? Math.min(to, toWall(series.ruleEnd) + 1) : to;
  return ruleTimes(ruleOf(series), toWall(series.start), from, end);
}

/** The zone's offsets on either side of a moment. They differ when its clocks change. */
function offsetsAround(epoch: number, zone: string): number[] {
  return [epoch - DAY_MS, epoch + DAY_MS].map((near) => epochToWall(near, zone) - near);
}

/** The occurrences that touch the window, in order, and whether there were more than `limit`. */
export function expand(
  series: StoredSeries,
  window: Window,
  limit = MAX_PER_SERIES,
): { occurrences: Occurrence[]; capped: boolean } {
  const bounds = (allDay: boolean): [number, number] => {
    const begin: (day: Day) => Date = allDay ? dayToDate : startOfManilaDay;
    return [begin(window.from).getTime(), begin(addDays(window.to, 1)).getTime()];
  };
  const isShown = ({ allDay, start, end }: Occurrence): boolean => {
    const [from, to] = bounds(allDay);
    const at = (local: string): number => (allDay ? toWall(local) : wallToEpoch(toWall(local), series.zone));
    // The texts are compared first, since asking a zone is slow.
    if (toWall(start) > to + DAY_MS || toWall(end) < from - DAY_MS) return false;
    const begins = at(start);
    return begins < to && (begins >= from || at(end) > from);
  };

  const [from, to] = bounds(series.allDay);
  const earliest = from + (series.allDay ? 0 : Math.min(...offsetsAround(from, series.zone)));
  const latest = to + (series.allDay ? 0 : Math.max(...offsetsAround(to, series.zone)));
  const taken = new Set([...series.exdates, ...series.overrides.map(({ recurrenceId }) => recurrenceId)]);
  const shown = series.overrides.filter(isShown);
  const take = (times: Iterable<Wall>): void => {
    let count = 0;
    for (const wall of times) {
      const occurrence = plainOccurrence(series, wall);
      if (taken.has(occurrence.recurrenceId) || !isShown(occurrence)) continue;
      taken.add(occurrence.recurrenceId);
      shown.push(occurrence);
      if (++count > limit) return;
    }
  };
  take(patternTimes(series, earliest - Math.max(0, lengthOf(series) - 1), latest));
  take(series.rdates.toSorted().map(toWall));

  shown.sort((a, b) => toWall(a.start) - toWall(b.start));
  return { occurrences: shown.slice(0, limit), capped: shown.length > limit };
}

export function findOccurrence(series: StoredSeries, recurrenceId: string): Occurrence | undefined {
  const override = series.overrides.find((other) => other.recurrenceId === recurrenceId);
  if (override || series.exdates.includes(recurrenceId)) return override;
  const wall = toWall(recurrenceId);
  const exists = series.rdates.includes(recurrenceId) || !patternTimes(series, wall, wall + 1).next().done;
  return exists ? plainOccurrence(series, wall) : undefined;
}

/** The first occurrence that its series starts at or after `from`. */
export function nextOccurrence(series: StoredSeries, from: Wall): Occurrence | undefined {
  const removed = new Set(series.exdates);
  const ids = series.rdates.filter((id) => !removed.has(id));
  ids.push(...series.overrides.map(({ recurrenceId }) => recurrenceId));
  for (const wall of patternTimes(series, from, END_OF_TIME)) {
    if (removed.has(fromWall(wall))) continue;
    ids.push(fromWall(wall));
    break;
  }
  const first = ids.toSorted().find((id) => toWall(id) >= from);
  return first ? findOccurrence(series, first) : undefined;
}

export function firstOccurrence(series: StoredSeries): Occurrence | undefined {
  return nextOccurrence(series, -Infinity);
}
