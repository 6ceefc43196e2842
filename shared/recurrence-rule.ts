import { DAY_MS } from './days.ts';

const FREQUENCIES = ['SECONDLY', 'MINUTELY', 'HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

/** In the order of `Date.getUTCDay`. */
export const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

/** Each list's lowest and highest value. Where it may be negative it counts from the end, and cannot be zero. */
const LISTS = {
  BYMONTH: [1, 12],
  BYWEEKNO: [-53, 53],
  BYYEARDAY: [-366, 366],
  BYMONTHDAY: [-31, 31],
  BYHOUR: [0, 23],
  BYMINUTE: [0, 59],
  BYSECOND: [0, 59],
  BYSETPOS: [-366, 366],
} as const;
type ListName = keyof typeof LISTS;

/** An RRULE of RFC 5545. */
export interface Rule {
  frequency: Frequency;
  interval: number;
  count?: number;
  /** As written: `20270329`, `20270329T070000` or the same with `Z`. */
  until?: string;
  weekStart: number;
  /** `nth` is 0 for every such weekday, and -1 for the last. */
  weekdays?: { weekday: number; nth: number }[];
  by: Partial<Record<ListName, number[]>>;
}

/** The reading of a clock as milliseconds, counted as if it were in UTC. Every day is then equally long. */
export type Wall = number;

export const toWall = (local: string): Wall => Date.parse(`${local}Z`);
export const fromWall = (wall: Wall): string => new Date(wall).toISOString().slice(0, 19);
export const startOfWallDay = (wall: Wall): Wall => Math.floor(wall / DAY_MS) * DAY_MS;

export function readUntil(until: string): Wall {
  const full = until.length === 8 ? `${until}T235959` : until;
  return toWall(full.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z?$/, '$1-$2-$3T$4:$5:$6'));
}

function readPart(rule: Rule, name: string, value: string): boolean {
  if (name === 'INTERVAL' || name === 'COUNT') {
    rule[name === 'COUNT' ? 'count' : 'interval'] = Number(value);
    return /^\d{1,12}$/.test(value) && Number(value) > 0;
  }
  if (name === 'UNTIL') {
    rule.until = value;
    return /^\d{8}(T\d{6}Z?)?$/.test(value) && !Number.isNaN(readUntil(value));
  }
  if (name === 'WKST') {
    rule.weekStart = WEEKDAYS.indexOf(value);
    return rule.weekStart >= 0;
  }
  if (name === 'BYDAY') {
    rule.weekdays = [...new Set(value.split(','))].map((day) => ({
      weekday: WEEKDAYS.indexOf(day.slice(-2)),
      nth: Number(day.slice(0, -2)),
    }));
    return rule.weekdays.every(
      ({ weekday, nth }) => weekday >= 0 && Number.isInteger(nth) && Math.abs(nth) <= 53,
    );
  }
  if (!Object.hasOwn(LISTS, name)) return name === 'FREQ' || name.startsWith('X-');
  const [lowest, highest] = LISTS[name as ListName];
  const values = [...new Set(value.split(',').map(Number))].toSorted((a, b) => a - b);
  rule.by[name as ListName] = values;
  return values.every((n) => Number.isInteger(n) && n >= lowest && n <= highest && (n !== 0 || lowest === 0));
}

/** Null when the text is no rule. */
export function parseRule(text: string): Rule | null {
  const parts = text
    .toUpperCase()
    .replace(/^RRULE:|\s/g, '')
    .split(';')
    .filter(Boolean);
  const frequency = FREQUENCIES.find((name) => parts.includes(`FREQ=${name}`));
  if (!frequency) return null;
  const rule: Rule = { frequency, interval: 1, weekStart: 1, by: {} };
  const isRead = parts.every((part) => {
    const [name, value] = part.split('=');
    return name && value && readPart(rule, name, value);
  });
  return isRead ? rule : null;
}

export function writeRule({ frequency, interval, count, until, weekStart, weekdays, by }: Rule): string {
  return [
    `FREQ=${frequency}`,
    interval > 1 && `INTERVAL=${interval}`,
    count && `COUNT=${count}`,
    until && `UNTIL=${until}`,
    weekStart !== 1 && `WKST=${WEEKDAYS[weekStart]}`,
    weekdays && `BYDAY=${weekdays.map(({ weekday, nth }) => `${nth || ''}${WEEKDAYS[weekday]}`).join(',')}`,
    ...Object.entries(by).map(([name, values]) => `${name}=${values.join(',')}`),
  ]
    .filter(Boolean)
    .join(';');
}

/** Which of its month's Mondays, say, this is. A fifth is called the last, which every month has. */
export function nthWeekdayOf(wall: Wall): { weekday: number; nth: number } {
  const date = new Date(wall);
  const nth = Math.ceil(date.getUTCDate() / 7);
  return { weekday: date.getUTCDay(), nth: nth === 5 ? -1 : nth };
}
