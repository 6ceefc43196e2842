import type { Context } from '#server/platform/context.ts';
import type { Notification } from '#server/platform/generated/client.ts';
import { type OutsideChannel, topicOf } from '#shared/features/notifications.ts';
import { type NoticeSettings, readNoticeSettings, wants } from '../notifications/notice-settings.ts';

export const NOT_CONFIGURED = 'Not configured';

/** A user as they are right now. */
export interface Recipient {
  isActive: boolean;
  holds(permission: string): boolean;
  settings: NoticeSettings;
  /** By channel: an email address, a chat, a mobile number, or the ids of their browsers. */
  addresses: Record<OutsideChannel, string[]>;
}

export async function readRecipient(ctx: Context, userId: string): Promise<Recipient> {
  const { email, roles, deactivatedAt } = await ctx.db.user.findUniqueOrThrow({ where: { id: userId } });
  const granted = await ctx.db.rolePermission.findMany({ where: { role: { in: roles } } });
  const contact = await ctx.db.userContact.findUnique({ where: { userId } });
  const browsers = await ctx.db.pushSubscription.findMany({ where: { userId }, select: { id: true } });
  return {
    isActive: deactivatedAt === null,
    holds: (permission) => roles.includes('admin') || granted.some((row) => row.permission === permission),
    settings: await readNoticeSettings(ctx, userId),
    addresses: {
      email: [email],
      telegram: contact?.telegramChatId ? [contact.telegramChatId] : [],
      push: browsers.map(({ id }) => id),
      sms: contact?.mobile ? [contact.mobile] : [],
    },
  };
}

export const NO_ADDRESS: Record<OutsideChannel, string> = {
  email: 'They have no email address.',
  telegram: 'They have not linked Telegram.',
  push: 'Web push is not turned on in their browser.',
  sms: 'They have given no mobile number.',
};

export function hasExpired(ctx: Context, { expiresAt }: Pick<Notification, 'expiresAt'>): boolean {
  return expiresAt !== null && expiresAt <= ctx.clock.now();
}

/** Why this notice must not go to its reader now, if it must not. */
export function reasonToWithhold(
  recipient: Recipient,
  { type, needs }: Pick<Notification, 'type' | 'needs'>,
  channel: OutsideChannel,
): string | null {
  if (!recipient.isActive) return 'Their account is deactivated.';
  if (needs && !recipient.holds(needs)) return 'They may no longer see what it is about.';
  return wants(recipient.settings[topicOf(type)], channel) ? null : 'They have turned these off.';
}
