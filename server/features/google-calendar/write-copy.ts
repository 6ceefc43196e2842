import type { GoogleEvent, GoogleTime, RemoteCalendar } from '#server/integrations/google-calendar.ts';
import { fromWall, toWall } from '#shared/recurrence-rule.ts';
import { portableRule } from '../calendar-files/portable-rule.ts';
import { type Details, plainOccurrence, type Series, type Times, wallToEpoch } from '../calendar/series.ts';
import { writeDescription } from './description.ts';
import { differences, isDate, partsOf, REMOVED } from './parts.ts';
import { type Copy, readCopy, recurrenceIdOf, withExceptions } from './read-copy.ts';

const compact = (wall: string): string => wall.replace(/[-:]/g, '');

function recurrenceOf(series: Series): string[] {
  const line = (name: string, date: string): string =>
    series.allDay
      ? `${name};VALUE=DATE:${compact(date).slice(0, 8)}`
      : `${name};TZID=${series.zone}:${compact(date)}`;
  const rule = portableRule(series);
  const parts = partsOf(series);
  const removed = Object.keys(parts).filter((key) => parts[key] === REMOVED);
  return [
    ...(rule ? [`RRULE:${rule}`] : []),
    ...series.rdates.map((date) => line('RDATE', date)),
    ...removed.map((date) => line('EXDATE', date)),
  ];
}

/** Google's fields for each part. Both calendars end an all-day event on the day after its last. */
function fieldsOf(event: Details & Times, timeZone: string): Record<string, GoogleEvent> {
  // The nulls let a patch turn whole days into times, and back.
  const time = (wall: string): GoogleTime =>
    event.allDay
      ? { date: wall.slice(0, 10), dateTime: null, timeZone }
      : { date: null, dateTime: wall, timeZone };
  return {
    title: { summary: event.title },
    description: { description: writeDescription(event.description ?? '') },
    location: { location: event.location ?? '' },
    status: { status: event.status },
    times: { start: time(event.start), end: time(event.end) },
  };
}

const joined = (fields: (GoogleEvent | undefined)[]): GoogleEvent =>
  fields.reduce<GoogleEvent>((all, some) => ({ ...all, ...some }), {});

export function wholeEvent(series: Series): GoogleEvent {
  return { ...joined(Object.values(fieldsOf(series, series.zone))), recurrence: recurrenceOf(series) };
}

/** Google names a date by its series and its start in UTC. The later half of a split series keeps the first's name. */
function instanceId(seriesId: string, { allDay, zone }: Series, date: string): string {
  const start = allDay ? date.slice(0, 10) : `${fromWall(wallToEpoch(toWall(date), zone))}Z`;
  return `${seriesId.replace(/_R\d{8}(T\d{6})?$/, '')}_${compact(start)}`;
}

export async function writeExceptions(remote: RemoteCalendar, copy: Copy, series: Series): Promise<void> {
  const [ours, theirs] = [partsOf(series), readCopy(copy)];
  const known = new Map(copy.exceptions.map((exception) => [recurrenceIdOf(exception, theirs), exception]));
  for (const date of differences(ours, partsOf(theirs)).filter(isDate)) {
    const id = known.get(date)?.id ?? instanceId(copy.main.id ?? '', series, date);
    const etag = known.get(date)?.etag;
    const occurrence =
      series.overrides.find(({ recurrenceId }) => recurrenceId === date) ??
      plainOccurrence(series, toWall(date));
    if (ours[date] === REMOVED) await remote.remove(id, etag);
    else await remote.patch(id, joined(Object.values(fieldsOf(occurrence, series.zone))), etag);
  }
}

/** Writes only what differs, so that guests, reminders and formatting stay as Google has them. */
export async function writeChanges(
  remote: RemoteCalendar,
  copy: Copy,
  series: Series,
  extra?: GoogleEvent,
): Promise<GoogleEvent> {
  const [ours, theirs] = [partsOf(series), partsOf(readCopy(copy))];
  const fields = fieldsOf(series, series.zone);
  const changes = joined([
    extra,
    ...differences(ours, theirs).map((key) =>
      key === 'repeat' || ours[key] === REMOVED || theirs[key] === REMOVED
        ? { recurrence: recurrenceOf(series) }
        : fields[key],
    ),
  ]);
  if (changes.start) changes.recurrence = recurrenceOf(series);
  if (Object.keys(changes).length === 0) {
    await writeExceptions(remote, copy, series);
    return copy.main;
  }
  const main = await remote.replace(copy.main.id ?? '', { ...copy.main, ...changes });
  // Changing a series may have changed its exceptions.
  if (copy.exceptions.length + series.overrides.length > 0)
    await writeExceptions(remote, await withExceptions(remote, main), series);
  return main;
}
