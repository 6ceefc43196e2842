import * as z from 'zod';
import { daysBetween } from '../days.ts';
import { clearable, clock, day, id, requiredText, text, version } from '../fields.ts';
import type { Permission } from '../permissions.ts';
import { fromWall, parseRule, toWall } from '../recurrence-rule.ts';

export const LAYERS = ['events', 'trips', 'tasks', 'payments', 'birthdays', 'holidays'] as const;
export type Layer = (typeof LAYERS)[number];

export const LAYER_PERMISSIONS: Record<Layer, Permission> = {
  events: 'operations:view',
  trips: 'operations:view',
  tasks: 'operations:view',
  payments: 'finance:view',
  birthdays: 'crm:view',
  holidays: 'operations:view',
};

const EVENT_STATUSES = ['confirmed', 'tentative', 'cancelled'] as const;
export type EventStatus = (typeof EVENT_STATUSES)[number];

const SCOPES = ['this', 'following', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

export const MAX_PER_SERIES = 500;
export const MAX_PER_LAYER = 2000;
export const MAX_EXCEPTIONS = 2000;
const MAX_WINDOW_DAYS = 400;

export const EVENT_LIMITS = { title: 200, description: 10_000, location: 300, rule: 1000 };

/** Names one occurrence: when its series would start it, on the clocks of the series' zone. */
const occurrence = z
  .string()
  .refine(
    (value) =>
      /^\d{4}-.{14}$/.test(value) && !Number.isNaN(toWall(value)) && fromWall(toWall(value)) === value,
    'Choose an occurrence on the calendar',
  );

/** Days and times are Manila's. Without a start time the event lasts all day, and `endDate` is its last day. */
export const createEventInput = z.object({
  title: requiredText(EVENT_LIMITS.title),
  description: clearable(text(EVENT_LIMITS.description)),
  location: clearable(text(EVENT_LIMITS.location)),
  status: z.enum(EVENT_STATUSES).optional(),
  startDate: day,
  startTime: clearable(clock),
  endDate: clearable(day),
  endTime: clearable(clock),
  rule: clearable(
    text(EVENT_LIMITS.rule).refine(
      (rule) => parseRule(rule) !== null,
      'Enter a repeat rule such as FREQ=WEEKLY;BYDAY=MO',
    ),
  ),
  clientId: clearable(id),
  isPrivate: z.boolean().optional(),
});
export type CreateEventInput = z.output<typeof createEventInput>;

export const getEventInput = z.object({ id, occurrence: occurrence.optional() });
export type GetEventInput = z.output<typeof getEventInput>;

/** With an occurrence and no scope, only that occurrence is meant. */
export const removeEventInput = getEventInput.extend({ scope: z.enum(SCOPES).optional() });
export type RemoveEventInput = z.output<typeof removeEventInput>;

export const updateEventInput = createEventInput.partial().extend({ ...removeEventInput.shape, version });
export type UpdateEventInput = z.output<typeof updateEventInput>;

/** Both days are included. */
export const windowInput = z
  .object({ from: day, to: day, layers: z.array(z.enum(LAYERS)).max(LAYERS.length).optional() })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'The end cannot be before the start' })
  .refine(({ from, to }) => daysBetween(from, to) < MAX_WINDOW_DAYS, {
    path: ['to'],
    error: `Ask for at most ${MAX_WINDOW_DAYS} days at a time`,
  });
export type WindowInput = z.output<typeof windowInput>;

export const birthdaysInput = z.object({ day });

export const HOLIDAY_KINDS = {
  regular: 'Regular holiday',
  special: 'Special non-working day',
  working: 'Special working day',
} as const;

const holiday = z.object({ day, name: requiredText(100), kind: z.enum(['regular', 'special', 'working']) });
export type Holiday = z.output<typeof holiday>;

export const holidayList = z.object({ holidays: z.array(holiday).max(100, 'List at most 100 holidays') });
export const holidayYearInput = z.object({ year: z.int().min(1900).max(2199) });
export const saveHolidaysInput = holidayYearInput.extend({ ...holidayList.shape, version });
export type SaveHolidaysInput = z.output<typeof saveHolidaysInput>;
