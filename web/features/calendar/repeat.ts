import * as z from 'zod';
import { type Day, dayToDate, formatDay } from '#shared/days.ts';
import { clearable, day } from '#shared/fields.ts';
import { nthWeekdayOf, parseRule, type Rule, writeRule } from '#shared/recurrence-rule.ts';

const DAY_NAMES = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
export const WEEK = [1, 2, 3, 4, 5, 6, 0].map((weekday) => ({ weekday, name: DAY_NAMES[weekday] ?? '' }));
const PLACES: Record<number, string> = { 1: 'first', 2: 'second', 3: 'third', 4: 'fourth', [-1]: 'last' };
const UNITS = {
  SECONDLY: 'second',
  MINUTELY: 'minute',
  HOURLY: 'hour',
  DAILY: 'day',
  WEEKLY: 'week',
  MONTHLY: 'month',
  YEARLY: 'year',
};

const wholeNumber = z.int('Enter a whole number').min(1, 'Enter 1 or more');

/** A rule as the form asks for it. `custom` keeps an imported rule that these fields cannot say. */
export const repeatFields = z.object({
  repeat: z.enum(['never', 'DAILY', 'WEEKLY', 'MONTHLY', 'nthWeekday', 'YEARLY', 'custom']),
  interval: wholeNumber.max(999, 'Enter at most 999').optional(),
  weekdays: z.array(z.number()),
  until: clearable(day),
  count: wholeNumber.max(9999, 'Enter at most 9,999').nullable(),
});
export type Repeat = z.output<typeof repeatFields>;

export const NEVER: Repeat = { repeat: 'never', interval: 1, weekdays: [], until: null, count: null };

export function weekdayName({ weekday, nth }: { weekday: number; nth: number }): string {
  return nth === 0 ? (DAY_NAMES[weekday] ?? '') : `the ${PLACES[nth] ?? `no. ${nth}`} ${DAY_NAMES[weekday]}`;
}

function choiceFor({ frequency, weekdays, by, interval, count = 1 }: Rule): Repeat['repeat'] {
  if (Object.keys(by).length > 0 || interval > 999 || count > 9999) return 'custom';
  if (frequency === 'WEEKLY') return frequency;
  if (frequency === 'MONTHLY' && weekdays?.length === 1 && weekdays[0]?.nth) return 'nthWeekday';
  return !weekdays && (frequency === 'DAILY' || frequency === 'MONTHLY' || frequency === 'YEARLY')
    ? frequency
    : 'custom';
}

interface Stored {
  rule: string | null;
  lastDay: string | null;
}

export function readRepeat({ rule: text, lastDay }: Stored): Repeat {
  const rule = text ? parseRule(text) : null;
  if (!rule) return NEVER;
  const repeat = choiceFor(rule);
  if (repeat === 'custom') return { ...NEVER, repeat };
  return {
    repeat,
    interval: rule.interval,
    weekdays: repeat === 'WEEKLY' ? (rule.weekdays ?? []).map(({ weekday }) => weekday) : [],
    until: rule.until ? (lastDay as Day) : null,
    count: rule.count ?? null,
  };
}

export function toRule(
  { repeat, interval = 1, weekdays, until, count }: Repeat,
  start: Day,
): string | null | undefined {
  if (repeat === 'never') return null;
  if (repeat === 'custom') return undefined;
  const rule: Rule = {
    frequency: repeat === 'nthWeekday' ? 'MONTHLY' : repeat,
    interval,
    weekStart: 1,
    by: {},
  };
  if (repeat === 'nthWeekday') rule.weekdays = [nthWeekdayOf(dayToDate(start).getTime())];
  if (repeat === 'WEEKLY' && weekdays.length > 0)
    rule.weekdays = weekdays.map((weekday) => ({ weekday, nth: 0 }));
  return writeRule({ ...rule, count: count ?? undefined, until: until?.replaceAll('-', '') });
}

/** `Every 2 weeks on Monday, until Mar 29, 2027`. */
export function describeRepeat({ rule: text, lastDay }: Stored): string {
  const rule = text ? parseRule(text) : null;
  if (!rule) return 'On chosen days';
  const unit = UNITS[rule.frequency];
  const every = rule.interval === 1 ? `Every ${unit}` : `Every ${rule.interval} ${unit}s`;
  const on = rule.weekdays ? ` on ${rule.weekdays.map(weekdayName).join(', ')}` : '';
  const pattern = Object.keys(rule.by).length > 0 ? ', in a custom pattern' : on;
  return `${every}${pattern}${lastDay ? `, until ${formatDay(lastDay as Day)}` : ''}`;
}
