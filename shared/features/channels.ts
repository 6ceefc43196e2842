import * as z from 'zod';
import { email, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { OUTSIDE_CHANNELS, TOPICS } from './notifications.ts';

const DELIVERY_STATUSES = [
  'scheduled',
  'pending',
  'sending',
  'sent',
  'failed',
  'outcome_unknown',
  'skipped',
] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const listDeliveriesInput = listInput.extend({
  channel: z.enum(OUTSIDE_CHANNELS),
  sort: z.enum(['created']).optional(),
  status: z.enum(DELIVERY_STATUSES).optional(),
});
export type ListDeliveriesInput = z.output<typeof listDeliveriesInput>;

export const botToken = text(200).regex(
  /^\d+:[\w-]+$/,
  'Use the whole token from BotFather, such as 123456:ABC-def',
);
export const telegramSetUpInput = z.object({ version, token: botToken });

export const agencyChatInput = z.object({
  version,
  /** One of the chats that were found, or null for none. */
  chatId: text(30).nullable(),
  types: z.array(z.enum(TOPICS)).max(TOPICS.length, 'Name each type once'),
  showAmounts: z.boolean(),
});
export type AgencyChatInput = z.output<typeof agencyChatInput>;

export const pushSetUpInput = z.object({ version, contact: email });

export const senderName = text(11).regex(/^[a-z\d]*$/i, 'Use only letters and digits');
export const smsSetUpInput = z.object({
  version,
  /** Blank keeps the one that is stored. */
  apiKey: text(200)
    .regex(/^[!-~]*$/, 'Use the key as it was given, with no spaces')
    .default(''),
  senderName: senderName.default(''),
});
export type SmsSetUpInput = z.output<typeof smsSetUpInput>;

export const turnOffInput = z.object({ version, channel: z.enum(['telegram', 'push', 'sms']) });
export type TurnOffInput = z.output<typeof turnOffInput>;

export const testInput = z.object({ channel: z.enum(OUTSIDE_CHANNELS) });

export const mobileInput = z.object({ mobile: text(40) });

const key = z.base64url('The browser gave an unreadable key').max(200);
export const subscribeInput = z.object({
  endpoint: requiredText(2000),
  keys: z.object({ p256dh: key, auth: key }),
  label: requiredText(100),
});
export type SubscribeInput = z.output<typeof subscribeInput>;
