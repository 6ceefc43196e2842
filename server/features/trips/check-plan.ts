import type { TripItem } from '#server/platform/generated/client.ts';
import type { Day } from '#shared/days.ts';
import { endsAt, startsAt } from './item-view.ts';

/** Leaving before this hour, nobody goes to bed first. */
const NIGHT_DEPARTURE_BEFORE = '05:00';
/** Arriving before this hour, one still wants a bed. */
const BED_WANTED_BEFORE = '03:00';

/** Where the night after a day is spent. The last day has no night. */
export type Night = { kind: 'stay' | 'journey'; title: string } | { kind: 'none' };

function travelsThrough(night: number, item: TripItem, lastDay: number): boolean {
  const { kind, day, time, endsAfter, endTime } = item;
  if (kind !== 'flight' && kind !== 'transfer') return false;
  // Eastwards over the date line it may land on the evening before, which then needs a bed.
  if (day === night + 1) return time !== null && time < NIGHT_DEPARTURE_BEFORE && endsAfter >= 0;
  const arrival = day + endsAfter;
  if (day > night || arrival <= night) return false;
  const landsAtNight = arrival === night + 1 && endTime !== null && endTime < BED_WANTED_BEFORE;
  return !landsAtNight || arrival === lastDay;
}

export function nightAfter(day: number, items: TripItem[], lastDay: number): Night | null {
  if (day >= lastDay) return null;
  const stay = items.find(
    (item) => item.kind === 'stay' && item.day <= day && day < item.day + item.endsAfter,
  );
  if (stay) return { kind: 'stay', title: stay.title };
  const journey = items.find((item) => travelsThrough(day, item, lastDay));
  return journey ? { kind: 'journey', title: journey.title } : { kind: 'none' };
}

interface Span {
  item: TripItem;
  from: number;
  to: number;
}

function spanOf(tripStart: Day, item: TripItem): Span[] {
  if (item.kind === 'stay') return [{ item, from: item.day, to: item.day + item.endsAfter }];
  const from = item.kind === 'note' ? undefined : startsAt(tripStart, item)?.getTime();
  if (from === undefined) return [];
  // Without an end, it takes up the moment that it starts.
  return [{ item, from, to: Math.max(endsAt(tripStart, item)?.getTime() ?? 0, from + 1) }];
}

/** For each item that clashes, the title of one other. Stays clash by sharing a night, the rest by real time. */
export function findOverlaps(tripStart: Day, items: TripItem[]): Map<string, string> {
  const spans = items.flatMap((item) => spanOf(tripStart, item));
  const overlaps = new Map<string, string>();
  for (const { item, from, to } of spans) {
    const clash = spans.find(
      (other) =>
        other.item !== item &&
        (other.item.kind === 'stay') === (item.kind === 'stay') &&
        other.from < to &&
        from < other.to,
    );
    if (clash) overlaps.set(item.id, clash.item.title);
  }
  return overlaps;
}
