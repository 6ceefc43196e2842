import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { RetryEmailInput } from '#shared/features/mailbox.ts';
import type { DeliveryView } from '../mail/email-view.ts';
import { resendEmail } from '../mail/resend-email.ts';
import { requireEmail } from './read-mailbox.ts';

export function retryEmail(
  ctx: UserContext,
  { id, evenIfItArrived }: RetryEmailInput,
): Promise<DeliveryView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Email', [id]);
    const { status } = await requireEmail(ctx, id);
    if (status === 'outcome_unknown' && !evenIfItArrived) throw new AppError('EMAIL_MAY_HAVE_ARRIVED');
    return resendEmail(ctx, id);
  });
}
