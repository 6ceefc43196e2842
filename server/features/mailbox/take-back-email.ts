import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { can } from '#shared/permissions.ts';
import { mayTakeBack, requireEmail } from './read-mailbox.ts';

const AS_DRAFT = {
  status: 'draft',
  attempts: 0,
  attemptedAt: null,
  problem: null,
  linkKind: null,
  linkId: null,
  attachmentKind: null,
  attachmentId: null,
} as const;

/** The composer could not make its link or PDF again. */
const isReadyMade = (email: Email): boolean =>
  !email.documentKind && Boolean(email.linkKind ?? email.attachmentKind);

/** Stops an email that has not gone. Its writer gets it back as a draft. */
export function takeBackEmail(ctx: UserContext, id: string): Promise<{ isDraft: boolean }> {
  return inTransaction(ctx, async (ctx) => {
    const email = await requireEmail(ctx, id);
    if (!mayTakeBack(ctx, email)) throw new AppError('NOT_EMAIL_WRITER');
    const isDraft = email.authorId === ctx.actor.id && can(ctx.actor, 'emails:create') && !isReadyMade(email);
    const { count } = await ctx.db.email.updateMany({
      where: { id, status: { in: ['pending', 'failed'] } },
      data: isDraft
        ? { ...AS_DRAFT, sendAt: ctx.clock.now(), version: { increment: 1 } }
        : { status: 'expired', problem: 'It was taken back before it could go.' },
    });
    if (count === 0) throw wrongState('email', (await requireEmail(ctx, id)).status, 'taken back');
    await recordEvent(ctx, 'email.taken_back', email);
    return { isDraft };
  });
}
