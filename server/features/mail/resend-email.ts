import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { RESENDABLE } from '#shared/features/mail.ts';
import { deliveryView, type DeliveryView } from './email-view.ts';
import { isMailConfigured } from './mail-account.ts';
import { deliverEmailJob } from './queue-email.ts';

/** A person's decision to try again now, with a fresh round of attempts. */
export function resendEmail(ctx: Context, id: string): Promise<DeliveryView> {
  return inTransaction(ctx, async (ctx) => {
    const before = found(await ctx.db.email.findUnique({ where: { id } }), 'email');
    if (!before.sendAs && !(await isMailConfigured(ctx))) throw new AppError('MAIL_NOT_SET_UP');
    const [email] = await ctx.db.email.updateManyAndReturn({
      where: { id, status: { in: RESENDABLE }, problem: { not: null } },
      data: { status: 'pending', sendAt: ctx.clock.now(), attempts: 0, attemptedAt: null, problem: null },
    });
    if (!email) throw wrongState('email', before.status, 'sent again');
    await recordEvent(ctx, 'email.resent', email, { was: before.status });
    enqueue(ctx, deliverEmailJob, { emailId: id });
    return deliveryView(email);
  });
}
