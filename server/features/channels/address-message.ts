import { publicUrl } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import type { NoticeDelivery, Notification } from '#server/platform/generated/client.ts';
import { type OutsideChannel, quietUntil, topicOf } from '#shared/features/notifications.ts';
import { readSettings } from '../settings/setting.ts';
import { telegramSettings } from './accounts.ts';
import { hasExpired, NO_ADDRESS, readRecipient, reasonToWithhold } from './recipient.ts';

export type Delivery = NoticeDelivery & { notification: Notification | null };
export type Message = Pick<Notification, 'title' | 'message' | 'priority' | 'actionUrl' | 'actionText'>;

export interface Addressed {
  to: string;
  message: Message;
  /** The end of the quiet hours that the recipient is in. */
  heldUntil: Date | null;
}

export const TEST_MESSAGE: Message = {
  title: 'A test from Lakbay',
  message: 'Notifications can reach you here.',
  priority: 'medium',
  actionUrl: null,
  actionText: null,
};

/** The message, and under it the link to its record. */
export function linkedText(ctx: Context, { message, actionUrl, actionText }: Message): string {
  return actionUrl ? `${message}\n\n${actionText ?? 'Open'}: ${publicUrl(ctx.config)}${actionUrl}` : message;
}

async function addressToAgency(ctx: Context, notice: Notification | null): Promise<Addressed | string> {
  const { chatId, types, showAmounts } = await readSettings(ctx, telegramSettings);
  if (!chatId) return 'No agency chat is chosen.';
  if (!notice) return { to: chatId, message: TEST_MESSAGE, heldUntil: null };
  if (!types.includes(topicOf(notice.type))) return 'These are no longer posted to the agency chat.';
  const message = showAmounts ? notice.message : (notice.sharedMessage ?? '');
  return { to: chatId, message: { ...notice, message }, heldUntil: null };
}

/** What to send and where, judged by how things stand now; or the reason not to. */
export async function addressMessage(
  ctx: Context,
  channel: OutsideChannel,
  { notification: notice, isTest, userId, browserId }: Delivery,
): Promise<Addressed | string> {
  if (notice ? notice.dismissed && userId : !isTest) return 'The notice was deleted before it could go.';
  if (notice && hasExpired(ctx, notice)) return 'The notice expired before it could go.';
  if (!userId) return addressToAgency(ctx, notice);

  const recipient = await readRecipient(ctx, userId);
  const withheld = notice && reasonToWithhold(recipient, notice, channel);
  if (withheld) return withheld;
  const to = recipient.addresses[channel].find((address) => channel !== 'push' || address === browserId);
  if (!to) return NO_ADDRESS[channel];
  const heldUntil =
    notice && quietUntil(recipient.settings[topicOf(notice.type)].quietHours, ctx.clock.now());
  return { to, message: notice ?? TEST_MESSAGE, heldUntil };
}
