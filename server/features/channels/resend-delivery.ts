import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { OutsideChannel } from '#shared/features/notifications.ts';
import { resendEmail } from '../mail/resend-email.ts';
import { requireAccount } from './accounts.ts';
import { deliverJob } from './delivery-job.ts';

/** A person's decision to try again, with a fresh round of attempts. */
export function resendDelivery(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = found(await ctx.db.noticeDelivery.findUnique({ where: { id } }), 'delivery');
    if (!before.notificationId && !before.isTest) throw new AppError('NOTICE_GONE');
    if (before.emailId) {
      await resendEmail(ctx, before.emailId);
      return;
    }
    const channel = before.channel as OutsideChannel;
    await requireAccount(ctx, channel);

    const { count } = await ctx.db.noticeDelivery.updateMany({
      where: { id, status: { in: ['failed', 'outcome_unknown'] } },
      data: { status: 'pending', sendAt: ctx.clock.now(), attempts: 0, attemptedAt: null, problem: null },
    });
    if (count === 0) throw wrongState('delivery', before.status, 'sent again');
    await recordEvent(ctx, 'delivery.resent', { id }, { channel, was: before.status });
    enqueue(ctx, deliverJob, { channel });
  });
}
