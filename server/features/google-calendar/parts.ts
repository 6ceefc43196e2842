import { cleanCell } from '#server/platform/tables/decode.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { toWall } from '#shared/recurrence-rule.ts';
import { portableRule } from '../calendar-files/portable-rule.ts';
import { findOccurrence } from '../calendar/expand.ts';
import { findRuleEnd, type Occurrence, plainOccurrence, repeats, type Series } from '../calendar/series.ts';

/**
 * A hash of each thing that can be edited by itself: the texts, the status, the times, the repeat, and each date that
 * departs from its series, under its recurrence id. While a write is on its way to Google, a part holds both hashes
 * that Google may have.
 */
export type Parts = Record<string, string>;

const PLAIN = '-';
export const REMOVED = 'removed';
const DETAILS = ['title', 'description', 'location', 'status'] as const;

const hash = (...values: unknown[]): string => sha256(JSON.stringify(values)).slice(0, 16);
const tidy = (text: string | null): string => cleanCell(text ?? '');
const hashOf = (one: Occurrence): string =>
  hash(...DETAILS.map((field) => tidy(one[field])), one.allDay, one.start, one.end);

export const isDate = (key: string): boolean => /^\d/.test(key);
const keysOf = (...all: Parts[]): string[] => [...new Set(all.flatMap((parts) => Object.keys(parts)))];

export function partsOf(series: Series): Parts {
  const { allDay, start, end, zone } = series;
  const parts: Parts = {
    ...Object.fromEntries(DETAILS.map((field) => [field, hash(tidy(series[field]))])),
    times: hash(allDay, start, end, !allDay && zone),
    repeat: hash(portableRule(series), [...new Set(series.rdates)].toSorted()),
  };
  if (!repeats(series)) return parts;

  // Google has no place for an exception to a date that the series never makes.
  const pattern = { ...series, exdates: [], overrides: [], ruleEnd: findRuleEnd(series) };
  for (const date of series.exdates) if (findOccurrence(pattern, date)) parts[date] = REMOVED;
  for (const override of series.overrides) {
    const plain = findOccurrence(pattern, override.recurrenceId);
    if (!plain) continue;
    if (override.status === 'cancelled') parts[override.recurrenceId] = REMOVED;
    else if (hashOf(override) === hashOf(plain)) delete parts[override.recurrenceId];
    else parts[override.recurrenceId] = hashOf(override);
  }
  return parts;
}

export function differences(one: Parts, other: Parts): string[] {
  return keysOf(one, other).filter((key) => one[key] !== other[key]);
}

/** What is agreed while `ours` is being written over `theirs`, whether or not the write arrives. */
export function whileWriting(theirs: Parts, ours: Parts): Parts {
  const either = differences(theirs, ours).map((key) => [
    key,
    `${theirs[key] ?? PLAIN} ${ours[key] ?? PLAIN}`,
  ]);
  return { ...theirs, ...(Object.fromEntries(either) as Parts) };
}

export function editedInGoogle(agreed: Parts, theirs: Parts): string[] {
  return keysOf(agreed, theirs).filter(
    (key) => !(agreed[key] ?? PLAIN).split(' ').includes(theirs[key] ?? PLAIN),
  );
}

/** Takes each part from the side that edited it, and from the later side where both did. */
export function mergeSeries(ours: Series, theirs: Series, agreed: Parts, oursIsLater: boolean): Series {
  const [our, their] = [partsOf(ours), partsOf(theirs)];
  const edited = new Set(editedInGoogle(agreed, their));
  const taken = new Set(
    differences(our, their).filter((key) => edited.has(key) && (our[key] === agreed[key] || !oursIsLater)),
  );
  const side = (key: string): Series => (taken.has(key) ? theirs : ours);
  // A series that has moved names its dates differently, so its repeat and its exceptions go with its times.
  const hasMoved = our.times !== their.times && (ours.start !== theirs.start || ours.zone !== theirs.zone);
  const dateSide = (key: string): Series => side(hasMoved ? 'times' : key);
  // An exception to a date that its own series never made must not come to life under the other's repeat.
  const stays = (series: Series, date: string): boolean =>
    dateSide(date) === series && (date in (series === ours ? our : their) || dateSide('repeat') === series);

  const { allDay, start, end, zone } = side('times');
  return {
    title: side('title').title,
    description: side('description').description,
    location: side('location').location,
    status: side('status').status,
    allDay,
    start,
    end,
    zone,
    rule: dateSide('repeat').rule,
    rdates: dateSide('repeat').rdates,
    exdates: [ours, theirs].flatMap((series) => series.exdates.filter((date) => stays(series, date))),
    overrides: [ours, theirs].flatMap((series) =>
      series.overrides.filter(
        (one) =>
          stays(series, one.recurrenceId) &&
          hashOf(one) !== hashOf(plainOccurrence(series, toWall(one.recurrenceId))),
      ),
    ),
  };
}
