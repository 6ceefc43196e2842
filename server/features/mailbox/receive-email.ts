import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { emailSearchText } from '../mail/queue-email.ts';
import { storeAttachment } from './attachments.ts';
import { clientAt } from './client-at.ts';
import { type ParsedEmail, parseEmail } from './parse-email.ts';

interface Arrival {
  /** The mailbox that it was found in, and whose that is. */
  alias: { address: string; userId: string };
  /** The whole RFC 2822 message. */
  raw: Buffer;
  externalId: string;
  externalThreadId: string | null;
  /** By the provider's clock, since a sender can write any date. */
  at: Date;
  /** The alias's owner sent it, from outside Lakbay. */
  isOutgoing?: boolean;
}

/** `private` mail is neither with a client nor in a thread begun here, and nothing of it is stored. */
type Reception = 'kept' | 'known' | 'private' | 'unreadable';

async function isKnown(
  ctx: Context,
  { alias, externalId }: Arrival,
  { messageId, from }: ParsedEmail,
): Promise<boolean> {
  const same = [{ sendAs: alias.address, externalId }, ...(messageId ? [{ messageId, from }] : [])];
  return (await ctx.db.email.count({ where: { OR: same } })) > 0;
}

function answeredBy(
  ctx: Context,
  { alias, externalThreadId }: Arrival,
  { references }: ParsedEmail,
): Promise<Email | null> {
  const inThread = externalThreadId ? [{ sendAs: alias.address, externalThreadId }] : [];
  return ctx.db.email.findFirst({
    where: { audience: 'staff', OR: [{ messageId: { in: references } }, ...inThread] },
    orderBy: [{ sendAt: 'desc' }, { id: 'desc' }],
  });
}

/** Keeps one synced message, once, in its thread and under its client. Call it outside any transaction. */
export async function receiveEmail(ctx: Context, arrival: Arrival): Promise<Reception> {
  const { alias, externalId, externalThreadId, isOutgoing } = arrival;
  const parsed = await parseEmail(arrival.raw).catch(() => null);
  if (!parsed) return 'unreadable';
  if (await isKnown(ctx, arrival, parsed)) return 'known';

  const { files, isAutomatic, ...mail } = parsed;
  const answered = await answeredBy(ctx, arrival, parsed);
  // The alias's owner may be a client too, which does not make all her mail the agency's.
  const others = (addresses: string[]): string[] => addresses.filter((address) => address !== alias.address);
  const senderId = isOutgoing ? null : await clientAt(ctx, others([mail.from]), answered?.clientId);
  const addresseeId = await clientAt(ctx, others([...mail.to, ...mail.cc]), answered?.clientId);
  const clientId = answered?.clientId ?? senderId ?? addresseeId;
  if (!answered && !clientId) return 'private';

  const fileIds: string[] = [];
  for (const { name, bytes } of files) fileIds.push((await storeAttachment(ctx, name, bytes)).id);

  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'receive email');
    if (await isKnown(ctx, arrival, parsed)) return 'known';
    const now = ctx.clock.now();
    const at = arrival.at < now ? arrival.at : now;
    const email = await ctx.db.email.create({
      data: {
        ...mail,
        audience: 'staff',
        status: isOutgoing ? 'sent' : 'received',
        sendAs: alias.address,
        externalId,
        externalThreadId,
        clientId,
        // An answer quotes what it answers, so it is as closed as that is.
        threadId: answered?.threadId,
        isFinancial: answered?.isFinancial,
        needs: answered?.needs,
        authorId: (!isOutgoing && answered?.authorId) || alias.userId,
        searchText: emailSearchText(
          mail.subject,
          [mail.from, mail.fromName, ...mail.to, ...mail.cc],
          mail.body,
        ),
        sendAt: at,
        sentAt: at,
        createdAt: now,
        attachments: { connect: fileIds.map((id) => ({ id })) },
      },
    });
    if (!email.clientId) return 'kept';
    const isReply = senderId === clientId && !isAutomatic;
    const type = isOutgoing ? 'email.sent' : isReply ? 'email.replied' : 'email.received';
    const actor = { ...ctx.actor, id: isOutgoing ? alias.userId : null };
    const then = { ...ctx, actor, clock: { ...ctx.clock, now: () => at } };
    await recordEvent(then, type, email, { answeredId: answered?.id });
    return 'kept';
  });
}
