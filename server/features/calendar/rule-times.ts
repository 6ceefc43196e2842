import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { type Frequency, type Rule, startOfWallDay, toWall, type Wall } from '#shared/recurrence-rule.ts';

// A rule is read a day at a time, from any day, so neither its age nor its density makes it slow.

export const END_OF_TIME = toWall('2200-01-01T00:00:00');
const WEEK_MS = 7 * DAY_MS;
const SHORT_UNITS: Partial<Record<Frequency, number>> = {
  HOURLY: HOUR_MS,
  MINUTELY: MINUTE_MS,
  SECONDLY: 1000,
};

/** A day, and the times on it in milliseconds after midnight, in order. */
type Batch = [day: Wall, times: readonly number[]];

const modulo = (value: number, by: number): number => ((value % by) + by) % by;
const weekdayOf = (day: Wall): number => modulo(day / DAY_MS + 4, 7);
const startOfWeek = (day: Wall, weekStart: number): Wall =>
  day - modulo(weekdayOf(day) - weekStart, 7) * DAY_MS;

/** Months since the year 0. */
export function monthOf(wall: Wall): number {
  const date = new Date(wall);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

export const monthStart = (month: number): Wall => new Date(0).setUTCFullYear(0, month, 1);

/** Whether a list names the place of `day` among the steps from `first` up to `end`, counted from either end. */
function names(list: readonly number[], day: Wall, [first, end]: [Wall, Wall], step = DAY_MS): boolean {
  return list.includes(Math.floor((day - first) / step) + 1) || list.includes(Math.floor((day - end) / step));
}

function isInWeeks(weeks: readonly number[], day: Wall, weekStart: number): boolean {
  const year = new Date(startOfWeek(day, weekStart) + 3 * DAY_MS).getUTCFullYear();
  const firstWeek = (of: number): Wall => startOfWeek(monthStart(of * 12) + 3 * DAY_MS, weekStart);
  return names(weeks, day, [firstWeek(year), firstWeek(year + 1)], WEEK_MS);
}

/** What a rule leaves unsaid about its days comes from its start. */
function dayFilter({ frequency, weekStart, ...rule }: Rule, start: Wall): (day: Wall) => boolean {
  const date = new Date(start);
  const by = { ...rule.by };
  let { weekdays } = rule;
  const isLong = frequency === 'MONTHLY' || frequency === 'YEARLY';
  if (!weekdays && !by.BYMONTHDAY && !by.BYYEARDAY) {
    if (frequency === 'WEEKLY' || by.BYWEEKNO) weekdays = [{ weekday: date.getUTCDay(), nth: 0 }];
    else if (isLong) by.BYMONTHDAY = [date.getUTCDate()];
    if (frequency === 'YEARLY' && !by.BYWEEKNO) by.BYMONTH ??= [date.getUTCMonth() + 1];
  }

  let index = 0;
  let month: [Wall, Wall] = [0, 0];
  let year = month;
  return (day) => {
    if (day < month[0] || day >= month[1]) {
      index = monthOf(day);
      const january = index - modulo(index, 12);
      month = [monthStart(index), monthStart(index + 1)];
      year = [monthStart(january), monthStart(january + 12)];
    }
    if (by.BYMONTH && !by.BYMONTH.includes(modulo(index, 12) + 1)) return false;
    if (by.BYMONTHDAY && !names(by.BYMONTHDAY, day, month)) return false;
    if (by.BYYEARDAY && !names(by.BYYEARDAY, day, year)) return false;
    if (by.BYWEEKNO && !isInWeeks(by.BYWEEKNO, day, weekStart)) return false;
    const span = frequency === 'YEARLY' && !by.BYMONTH ? year : month;
    return (
      weekdays?.some(
        ({ weekday, nth }) =>
          weekday === weekdayOf(day) && (nth === 0 || !isLong || names([nth], day, span, WEEK_MS)),
      ) ?? true
    );
  };
}

function chosenPlaces(positions: readonly number[], length: number): number[] {
  const places = new Set(positions.map((position) => (position > 0 ? position - 1 : length + position)));
  return [...places].filter((place) => place >= 0 && place < length).toSorted((a, b) => a - b);
}

/** The times within one day, hour, minute or second. */
function timesWithin(unit: number, { by }: Rule, start: Wall): number[] {
  const date = new Date(start);
  const hours = unit > HOUR_MS ? (by.BYHOUR ?? [date.getUTCHours()]) : [0];
  const minutes = unit > MINUTE_MS ? (by.BYMINUTE ?? [date.getUTCMinutes()]) : [0];
  const seconds = unit > 1000 ? (by.BYSECOND ?? [date.getUTCSeconds()]) : [0];
  return hours.flatMap((hour) =>
    minutes.flatMap((minute) => seconds.map((second) => hour * HOUR_MS + minute * MINUTE_MS + second * 1000)),
  );
}

function* shortBatches(rule: Rule, unit: number, start: Wall, from: Wall, to: Wall): Generator<Batch> {
  const { BYHOUR, BYMINUTE, BYSECOND, BYSETPOS } = rule.by;
  const all = timesWithin(unit, rule, start);
  const within = BYSETPOS ? chosenPlaces(BYSETPOS, all.length).flatMap((place) => all[place] ?? []) : all;
  const allows = (list: number[] | undefined, size: number, slot: number): boolean =>
    !list || size < unit || list.includes(Math.floor(slot / size) % 60);
  const step = Math.min(unit * rule.interval, 1e15);
  const isWanted = dayFilter(rule, start);
  const byFirstSlot = new Map<number, number[]>();

  for (let day = startOfWallDay(from); day < to; day += DAY_MS) {
    const firstSlot = modulo(start - modulo(start, unit) - day, step);
    if (firstSlot >= DAY_MS || !isWanted(day)) continue;
    let times = byFirstSlot.get(firstSlot);
    if (!times) {
      times = [];
      for (let slot = firstSlot; slot < DAY_MS; slot += step) {
        if (
          allows(BYHOUR, HOUR_MS, slot) &&
          allows(BYMINUTE, MINUTE_MS, slot) &&
          allows(BYSECOND, 1000, slot)
        )
          for (const time of within) times.push(slot + time);
      }
      byFirstSlot.set(firstSlot, times);
    }
    yield [day, times];
  }
}

/** Numbers the rule's days, weeks, months or years, and says when each begins. */
function periods({ frequency, weekStart }: Rule): {
  of: (wall: Wall) => number;
  begins: (n: number) => Wall;
} {
  if (frequency === 'MONTHLY' || frequency === 'YEARLY') {
    const months = frequency === 'YEARLY' ? 12 : 1;
    return { of: (wall) => Math.floor(monthOf(wall) / months), begins: (n) => monthStart(n * months) };
  }
  const length = frequency === 'WEEKLY' ? WEEK_MS : DAY_MS;
  const origin = startOfWeek(0, weekStart);
  return { of: (wall) => Math.floor((wall - origin) / length), begins: (n) => origin + n * length };
}

function* longBatches(rule: Rule, start: Wall, from: Wall, to: Wall): Generator<Batch> {
  const { of, begins } = periods(rule);
  const times = timesWithin(DAY_MS, rule, start);
  const isWanted = dayFilter(rule, start);
  const last = of(to);

  for (let n = of(from) + modulo(of(start) - of(from), rule.interval); n <= last; n += rule.interval) {
    const days: Wall[] = [];
    for (let day = begins(n), end = begins(n + 1); day < end; day += DAY_MS)
      if (isWanted(day)) days.push(day);
    if (!rule.by.BYSETPOS) for (const day of days) yield [day, times];
    else if (days.length > 0)
      for (const place of chosenPlaces(rule.by.BYSETPOS, days.length * times.length))
        yield [days[Math.floor(place / times.length)] ?? 0, [times[place % times.length] ?? 0]];
  }
}

function* batches(rule: Rule, start: Wall, after: Wall, to: Wall): Generator<Batch> {
  const from = Math.max(after, start + 1);
  if (from >= to) return;
  const unit = SHORT_UNITS[rule.frequency];
  for (const [day, times] of unit
    ? shortBatches(rule, unit, start, from, to)
    : longBatches(rule, start, from, to)) {
    if (day >= to) return;
    if (day >= from && day + DAY_MS <= to) yield [day, times];
    else if (day + DAY_MS > from) yield [day, times.filter((time) => day + time >= from && day + time < to)];
  }
}

/** The rule's starts from `from` up to `to`, whatever its COUNT or UNTIL. The first start counts even if it does not fit. */
export function* ruleTimes(rule: Rule | null, start: Wall, from: Wall, to: Wall): Generator<Wall> {
  if (start >= from && start < to) yield start;
  if (!rule) return;
  for (const [day, times] of batches(rule, start, from, to)) for (const time of times) yield day + time;
}

/** The last start before `to` that the rule's COUNT allows. */
export function lastTime(rule: Rule, start: Wall, to: Wall): Wall {
  let left = (rule.count ?? Infinity) - 1;
  let last = start;
  if (left === 0) return last;
  for (const [day, times] of batches(rule, start, start, to)) {
    const time = times[Math.min(left, times.length) - 1];
    if (time !== undefined) last = day + time;
    left -= times.length;
    if (left <= 0) break;
  }
  return last;
}
