import * as z from 'zod';
import { DAY_MS, manilaDay, formatTime, MINUTE_MS, startOfManilaDay } from '../days.ts';
import { listInput } from '../lists.ts';

export const OUTSIDE_CHANNELS = ['email', 'telegram', 'push', 'sms'] as const;
export type OutsideChannel = (typeof OUTSIDE_CHANNELS)[number];

export const CHANNELS = ['in_app', ...OUTSIDE_CHANNELS] as const;
export type Channel = (typeof CHANNELS)[number];

export const CHANNEL_LABELS: Record<Channel, string> = {
  in_app: 'Bell',
  email: 'Email',
  telegram: 'Telegram',
  push: 'Web push',
  sms: 'SMS',
};

/** The types that have settings. `info` also stands for `success`, `warning` and `error`. */
export const TOPICS = ['task', 'payment', 'booking', 'birthday', 'loyalty', 'info'] as const;
export type Topic = (typeof TOPICS)[number];

export const TOPIC_LABELS: Record<Topic, string> = {
  task: 'Tasks',
  payment: 'Payments',
  booking: 'Bookings',
  birthday: 'Birthdays',
  loyalty: 'Loyalty',
  info: 'Everything else',
};

export function topicOf(type: string): Topic {
  return TOPICS.find((topic) => topic === type) ?? 'info';
}

export const listNotificationsInput = listInput.extend({ read: z.boolean().optional() });
export type ListNotificationsInput = z.output<typeof listNotificationsInput>;

const timeOfDay = z
  .string()
  .trim()
  .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'Enter a 24-hour time, such as 22:00')
  .transform((time) => time.padStart(5, '0'));

const quietHours = z
  .object({ enabled: z.boolean(), start: timeOfDay, end: timeOfDay })
  .refine(({ start, end }) => start !== end, { path: ['end'], message: 'End at a different time' });
export type QuietHours = z.output<typeof quietHours>;

export const noticeSettingInput = z.object({
  type: z.enum(TOPICS),
  enabled: z.boolean(),
  channels: z.array(z.enum(CHANNELS)).max(CHANNELS.length, 'Name each channel once'),
  quietHours,
});
export type NoticeSetting = z.output<typeof noticeSettingInput>;

/** When the quiet hours that `now` is in will end, or null outside them. They include their start, and not their end. */
export function quietUntil({ enabled, start, end }: QuietHours, now: Date): Date | null {
  const time = formatTime(now);
  const isQuiet = start < end ? start <= time && time < end : start <= time || time < end;
  if (!enabled || !isQuiet) return null;
  const minutes = Number(end.slice(0, 2)) * 60 + Number(end.slice(3));
  const endToday = startOfManilaDay(manilaDay(now)).getTime() + minutes * MINUTE_MS;
  return new Date(time < end ? endToday : endToday + DAY_MS);
}
