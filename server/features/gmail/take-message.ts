import { type Envelope, readEnvelope, readRaw } from '#server/integrations/google-mail.ts';
import type { Context } from '#server/platform/context.ts';
import { callGoogle } from '../google/call-google.ts';
import { clientAt } from '../mailbox/client-at.ts';
import { receiveEmail } from '../mailbox/receive-email.ts';
import { claimOwnCopy } from './own-copy.ts';

const PASSED_OVER = new Set(['DRAFT', 'SPAM', 'TRASH', 'CHAT']);

export interface Mailbox {
  grantId: string;
  userId: string;
  account: string;
  aliases: [string, ...string[]];
  /** Its owner may be a client too, which does not make all their mail the agency's. */
  ownAddresses: string[];
}

export async function readMailboxOf(ctx: Context, grantId: string): Promise<Mailbox | null> {
  const grant = await ctx.db.googleGrant.findUnique({ where: { id: grantId }, include: { user: true } });
  const aliases = await ctx.db.gmailAlias.findMany({ where: { grantId }, orderBy: { id: 'asc' } });
  const [first, ...rest] = aliases.map(({ address }) => address);
  if (!grant || !first) return null;
  const { userId, account, user } = grant;
  return {
    grantId,
    userId,
    account,
    aliases: [first, ...rest],
    ownAddresses: [account, user.email, first, ...rest],
  };
}

async function isWithClient(
  ctx: Context,
  { ownAddresses }: Mailbox,
  { from, recipients }: Envelope,
): Promise<boolean> {
  const others = [from, ...recipients].filter((address) => address && !ownAddresses.includes(address));
  return (await clientAt(ctx, others)) !== null;
}

async function isInOurThread(
  ctx: Context,
  { account }: Mailbox,
  { threadId, references }: Envelope,
): Promise<boolean> {
  if (await ctx.db.gmailMessage.findFirst({ where: { account, threadId, isOurs: true } })) return true;
  // It may have been begun through the mail server, or from a colleague's Gmail.
  const begun = await ctx.db.email.findFirst({
    where: {
      audience: 'staff',
      messageId: { in: references },
      attemptedAt: { not: null },
      references: { isEmpty: true },
    },
    select: { id: true },
  });
  return begun !== null;
}

/** Decides from the headers alone, so that private mail is never even downloaded. Throws if it cannot be read. */
export async function takeMessage(ctx: Context, mailbox: Mailbox, gmailId: string): Promise<void> {
  const { grantId, userId, account, aliases } = mailbox;
  if (await ctx.db.gmailMessage.findUnique({ where: { account_gmailId: { account, gmailId } } })) return;
  const envelope = await callGoogle(ctx, grantId, (access) => readEnvelope(access, gmailId));
  const { threadId, labels, from, recipients, date } = envelope;
  if (labels.some((label) => PASSED_OVER.has(label))) return;
  const isOutgoing = labels.includes('SENT');
  if (isOutgoing && (await claimOwnCopy(ctx, account, envelope))) return;
  if (!(await isWithClient(ctx, mailbox, envelope)) && !(await isInOurThread(ctx, mailbox, envelope))) return;

  const address = aliases.find((alias) => (isOutgoing ? [from] : recipients).includes(alias)) ?? aliases[0];
  const reception = await receiveEmail(ctx, {
    alias: { address, userId },
    raw: await callGoogle(ctx, grantId, (access) => readRaw(access, gmailId)),
    externalId: gmailId,
    externalThreadId: threadId,
    at: date,
    isOutgoing,
  });
  if (reception === 'unreadable') throw new Error('It is not an email that can be parsed.');
  if (reception === 'private') return;
  await ctx.db.gmailMessage.createMany({
    data: { account, gmailId, threadId, isOurs: false },
    skipDuplicates: true,
  });
}
