import { type Context, enqueue, type UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import type { OutsideChannel } from '#shared/features/notifications.ts';
import { readSettings } from '../settings/setting.ts';
import { requireAccount, telegramSettings } from './accounts.ts';
import { deliverJob } from './delivery-job.ts';
import { readRecipient } from './recipient.ts';

const ADVICE: Record<OutsideChannel, string> = {
  email: 'Add your email address on your profile first.',
  telegram: 'Link Telegram on your profile first.',
  push: 'Turn on web push on your profile first.',
  sms: 'Add your mobile number on your profile first.',
};

/** A test goes the way of any notice, so that it tries the worker too. It ignores quiet hours. */
async function queueTest(
  ctx: Context,
  channel: OutsideChannel,
  userId: string | null,
  browserId?: string,
): Promise<void> {
  const now = ctx.clock.now();
  await ctx.db.noticeDelivery.create({
    data: { channel, userId, browserId, isTest: true, status: 'pending', sendAt: now, createdAt: now },
  });
}

export async function sendTestToSelf(ctx: UserContext, channel: OutsideChannel): Promise<void> {
  const userId = ctx.actor.id;
  await requireAccount(ctx, channel);
  const addresses = (await readRecipient(ctx, userId)).addresses[channel];
  if (addresses.length === 0) throw new AppError('CHANNEL_NO_ADDRESS', { advice: ADVICE[channel] });
  // Each text costs the agency a credit.
  await countAttempt(ctx, { key: `test ${channel} ${userId}`, attempts: 10, minutes: 60 });
  for (const address of addresses)
    await queueTest(ctx, channel, userId, channel === 'push' ? address : undefined);
  enqueue(ctx, deliverJob, { channel });
}

export async function sendTestToAgencyChat(ctx: Context): Promise<void> {
  await requireAccount(ctx, 'telegram');
  const { chatId } = await readSettings(ctx, telegramSettings);
  if (!chatId) throw new AppError('CHANNEL_NO_ADDRESS', { advice: 'Choose the agency chat first.' });
  await queueTest(ctx, 'telegram', null);
  enqueue(ctx, deliverJob, { channel: 'telegram' });
}
