import type { Envelope } from '#server/integrations/google-mail.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { id as uuid } from '#shared/fields.ts';

const SEND_WINDOW_MS = 3 * MINUTE_MS;

/** Nothing promises that Gmail keeps our headers, so the last resort is the same words to the same person just then. */
async function originalOf(ctx: Context, envelope: Envelope): Promise<Email | null> {
  const { ownId, messageId, from, subject, recipients, date } = envelope;
  const id = uuid.safeParse((ownId ?? messageId)?.slice(1).split('@')[0]).data;
  const marked = id && (await ctx.db.email.findUnique({ where: { id } }));
  if (marked) return marked;
  return ctx.db.email.findFirst({
    where: {
      status: { in: ['sending', 'outcome_unknown', 'sent'] },
      sendAt: {
        gte: new Date(date.getTime() - 24 * HOUR_MS),
        lte: new Date(date.getTime() + SEND_WINDOW_MS),
      },
      externalId: null,
      from,
      subject,
      to: { hasSome: recipients },
      attemptedAt: {
        gte: new Date(date.getTime() - SEND_WINDOW_MS),
        lte: new Date(date.getTime() + SEND_WINDOW_MS),
      },
    },
  });
}

/**
 * Whether a sent message is Gmail's copy of an email that Lakbay wrote. Such a copy is never stored, as it may hold
 * a secret link. It does prove that an email whose outcome was unknown has gone.
 */
export async function claimOwnCopy(ctx: Context, account: string, envelope: Envelope): Promise<boolean> {
  const original = await originalOf(ctx, envelope);
  if (!original) return envelope.ownId !== undefined;
  const { id: gmailId, threadId, messageId, date } = envelope;

  await inTransaction(ctx, async (ctx) => {
    const isOurs = original.audience === 'staff' && original.references.length === 0;
    await ctx.db.gmailMessage.createMany({
      data: { account, gmailId, threadId, isOurs },
      skipDuplicates: true,
    });
    const [settled] = await ctx.db.email.updateManyAndReturn({
      // A worker that was stopped leaves it "sending" for longer than a sync takes to come by.
      where: {
        id: original.id,
        OR: [{ status: 'outcome_unknown' }, { status: 'sending', sendAs: { not: null } }],
      },
      data: {
        status: 'sent',
        sentAt: date,
        sendAt: date,
        problem: null,
        messageId,
        externalId: gmailId,
        externalThreadId: threadId,
      },
    });
    if (settled?.clientId)
      await recordEvent({ ...ctx, actor: { ...ctx.actor, id: settled.authorId } }, 'email.sent', settled);
  });
  return true;
}
