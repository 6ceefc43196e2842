import { type Context, inTransaction } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { SendEmailInput } from '#shared/features/mail.ts';
import { can } from '#shared/permissions.ts';
import { emailView, type EmailView } from './email-view.ts';
import { queueEmail } from './queue-email.ts';

export function sendEmail(ctx: Context, input: SendEmailInput): Promise<EmailView> {
  return inTransaction(ctx, async (ctx) => {
    if (input.clientId) {
      const where = { id: input.clientId, trashedAt: null };
      found(
        can(ctx.actor, 'crm:view') ? await ctx.db.client.findFirst({ where }) : null,
        'client',
        'clientId',
      );
    }
    const email = await queueEmail(ctx, { ...input, audience: 'staff' });
    await recordEvent(ctx, 'email.queued', email);
    return emailView(email);
  });
}
