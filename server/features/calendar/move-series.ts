import { AppError } from '#server/platform/errors.ts';
import { DAY_MS } from '#shared/days.ts';
import {
  fromWall,
  nthWeekdayOf,
  type Rule,
  startOfWallDay,
  toWall,
  type Wall,
  writeRule,
} from '#shared/recurrence-rule.ts';
import { END_OF_TIME, lastTime, monthOf, monthStart, ruleTimes } from './rule-times.ts';
import { lengthOf, ruleEndingAt, ruleOf, type Series, type StoredSeries, type Times } from './series.ts';

interface Move {
  rule: Rule | null;
  /** Where a start of the old series lands. */
  land: (wall: Wall) => Wall;
}

/** A monthly or yearly series keeps its months, and takes the new day of the month or the new "second Tuesday". */
function moveWithinMonths(rule: Rule, from: Wall, to: Wall): Move | null {
  const { BYMONTH, BYMONTHDAY, ...others } = rule.by;
  const { weekdays } = rule;
  if (
    Object.keys(others).length > 0 ||
    [BYMONTH, BYMONTHDAY, weekdays].some((list) => list && list.length > 1)
  )
    return null;
  if (weekdays && (BYMONTHDAY || weekdays[0]?.nth === 0)) return null;

  const date = new Date(to);
  const monthly: Rule = {
    ...rule,
    frequency: 'MONTHLY',
    interval: 1,
    weekdays: weekdays && [nthWeekdayOf(to)],
    by: weekdays ? {} : { BYMONTHDAY: [date.getUTCDate()] },
  };
  const namesMonth = BYMONTH || (rule.frequency === 'YEARLY' && weekdays);
  return {
    rule: {
      ...rule,
      weekdays: monthly.weekdays,
      by: namesMonth ? { BYMONTH: [date.getUTCMonth() + 1] } : {},
    },
    land: (wall) => {
      const month = monthStart(monthOf(wall) + monthOf(to) - monthOf(from));
      const [day = month] = ruleTimes(monthly, month - DAY_MS, month, END_OF_TIME);
      return day + to - startOfWallDay(to);
    },
  };
}

/** Null when no rule says the same pattern in the new place. */
function planMove(rule: Rule | null, from: Wall, to: Wall): Move | null {
  const land = (wall: Wall): Wall => wall + to - from;
  if (!rule || from === to) return { rule, land };
  const days = (startOfWallDay(to) - startOfWallDay(from)) / DAY_MS;
  if (rule.by.BYHOUR || rule.by.BYMINUTE || rule.by.BYSECOND) return null;
  if (days === 0) return { rule, land };
  if (rule.frequency === 'MONTHLY' || rule.frequency === 'YEARLY') return moveWithinMonths(rule, from, to);
  if (Object.keys(rule.by).length > 0) return null;

  const turn = (weekday: number): number => (((weekday + days) % 7) + 7) % 7;
  const weekdays = rule.weekdays?.map(({ weekday }) => ({ weekday: turn(weekday), nth: 0 }));
  const weekStart = weekdays && rule.interval > 1 ? turn(rule.weekStart) : rule.weekStart;
  return { rule: { ...rule, weekdays, weekStart }, land };
}

/**
 * For a first occurrence that moves to another day of the same pattern. The series only begins sooner or later, so its
 * exceptions stay on their days. Null when the day is off the pattern.
 */
export function restartSeries(series: StoredSeries, times: Times, rule: Rule | null): Series | null {
  const onOldDay = toWall(series.start.slice(0, 10) + times.start.slice(10));
  const later = Math.max(onOldDay, toWall(times.start));
  if (ruleTimes(rule, Math.min(onOldDay, toWall(times.start)), later, later + 1).next().done) return null;
  const retimed = { ...times, start: fromWall(onOldDay), end: fromWall(onOldDay + lengthOf(times)) };
  return { ...moveSeries(series, series.start, retimed, false), ...times };
}

/**
 * Moves a whole series so that one occurrence gets these times. Removed occurrences stay removed, and those that were
 * given their own times keep them. Pass `keepsRule` false when the caller is about to replace the rule.
 */
export function moveSeries(
  series: StoredSeries,
  recurrenceId: string,
  times: Times,
  keepsRule: boolean,
): Series {
  const oldRule = ruleOf(series);
  const [from, to] = [toWall(recurrenceId), toWall(times.start)];
  const move = planMove(oldRule, from, to) ?? (keepsRule ? null : planMove(null, from, to));
  if (!move) throw new AppError('SERIES_CANNOT_MOVE');

  const landed = (local: string): string => {
    const wall = move.land(toWall(local));
    if (!(wall >= toWall('0001-01-01T00:00:00') && wall < toWall('9000-01-01T00:00:00')))
      throw new AppError('SERIES_CANNOT_MOVE');
    return fromWall(times.allDay ? startOfWallDay(wall) : wall);
  };
  const timesAt = (local: string): Times => {
    const start = landed(local);
    return { allDay: times.allDay, start, end: fromWall(toWall(start) + lengthOf(times)) };
  };

  let rule = move.rule && writeRule(move.rule);
  if (move.rule && oldRule?.until && series.ruleEnd) {
    const last = lastTime(oldRule, toWall(series.start), toWall(series.ruleEnd) + 1);
    rule = ruleEndingAt(move.rule, toWall(landed(fromWall(last))), { ...series, ...times });
  }
  const overrides = series.overrides.map((override) => {
    const follows =
      override.recurrenceId === recurrenceId ||
      (override.start === override.recurrenceId && lengthOf(override) === lengthOf(series));
    return {
      ...override,
      ...(follows && timesAt(override.recurrenceId)),
      recurrenceId: landed(override.recurrenceId),
    };
  });
  return {
    ...series,
    ...timesAt(series.start),
    rule,
    exdates: series.exdates.map(landed),
    rdates: series.rdates.map(landed),
    overrides,
  };
}
