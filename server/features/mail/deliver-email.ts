import { type Delivery, type Message, sendBySmtp } from '#server/integrations/smtp.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { type MailAccount, readMailAccount } from './mail-account.ts';
import { type AttachmentMakers, LINK_PLACEHOLDER, type LinkMakers } from './queue-email.ts';

/** The waits after each temporary refusal. One more refusal, and the email has failed. */
const RETRY_MINUTES = [1, 5, 15, 60, 240];
/** Longer than a living worker takes over one email. */
const CUT_OFF_MINUTES = 10;
const EMAILS_PER_SWEEP = 500;
const MAX_PROBLEM_LENGTH = 1000;

interface Attempt {
  email: Email;
  account: MailAccount;
  url: string | undefined;
}

type Outcome = Delivery | { outcome: 'expired'; problem: string };

function isDue(ctx: Context): Prisma.EmailWhereInput {
  return {
    OR: [
      { status: 'pending', sendAt: { lte: ctx.clock.now() } },
      { status: 'sending', attemptedAt: { lte: later(ctx.clock, -CUT_OFF_MINUTES * MINUTE_MS) } },
    ],
  };
}

export async function dueEmails(ctx: Context): Promise<{ emailId: string }[]> {
  const emails = await ctx.db.email.findMany({
    where: isDue(ctx),
    select: { id: true },
    orderBy: { sendAt: 'asc' },
    take: EMAILS_PER_SWEEP,
  });
  return emails.map(({ id }) => ({ emailId: id }));
}

/** Commits "sending", unless the email is not due or can go no further. Of two workers, one gets it. */
function beginAttempt(ctx: Context, linkMakers: LinkMakers, id: string): Promise<Attempt | null> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Email', [id]);
    const due = await ctx.db.email.findFirst({ where: { id, ...isDue(ctx) } });
    if (!due) return null;
    const stop = async (status: Email['status'], problem: string): Promise<null> => {
      await ctx.db.email.update({ where: { id }, data: { status, problem } });
      return null;
    };

    if (due.status === 'sending') return stop('outcome_unknown', 'Lakbay was stopped while it was sending.');
    const account = await readMailAccount(ctx);
    if (!account) return stop('failed', sentenceFor('MAIL_NOT_SET_UP'));

    let url: string | null | undefined;
    if (due.linkKind && due.linkId) {
      const makeLink = linkMakers[due.linkKind];
      if (!makeLink) return stop('failed', `This release cannot make a link of the kind ${due.linkKind}.`);
      url = await makeLink(ctx, due.linkId);
    }
    if (url === null)
      return stop('expired', 'Its link was used, withdrawn or out of date before it could go.');

    const email = await ctx.db.email.update({
      where: { id },
      data: {
        status: 'sending',
        from: account.from.address,
        attempts: { increment: 1 },
        attemptedAt: ctx.clock.now(),
      },
    });
    return { email, account, url };
  });
}

/** A spam filter may quote the link that it disliked, so anything as long as a token is left out. */
function storable(problem: string, email: Email): string {
  const text = problem.replaceAll('\0', '').slice(0, MAX_PROBLEM_LENGTH);
  return email.linkKind ? text.replace(/https?:\/\/\S+|[\w-]{32,}/g, '…') : text;
}

function resultOf(ctx: Context, email: Email, delivery: Outcome): Prisma.EmailUpdateManyMutationInput {
  const problem = delivery.problem && storable(delivery.problem, email);
  if (delivery.outcome === 'sent') {
    return { status: 'sent', sentAt: ctx.clock.now(), rejected: delivery.rejected, problem };
  }
  if (delivery.outcome === 'expired') return { status: 'expired', problem };
  if (delivery.outcome === 'unknown') return { status: 'outcome_unknown', problem };
  const wait = delivery.outcome === 'deferred' && RETRY_MINUTES[email.attempts - 1];
  return wait
    ? { status: 'pending', sendAt: later(ctx.clock, wait * MINUTE_MS), problem }
    : { status: 'failed', problem };
}

/** The email's attachments, or why it cannot go. */
async function attachmentsOf(
  ctx: Context,
  makers: AttachmentMakers,
  { id, attachmentKind, attachmentId }: Email,
): Promise<NonNullable<Message['attachments']> | Outcome> {
  if (!attachmentKind || !attachmentId) return [];
  const make = makers[attachmentKind];
  if (!make) return { outcome: 'refused', problem: `This release cannot attach a ${attachmentKind}.` };
  try {
    const made = await make(ctx, attachmentId);
    if (!made)
      return { outcome: 'expired', problem: 'Its document was voided or out of date before it could go.' };
    return [{ filename: `${made.name}.pdf`, content: made.pdf, contentType: 'application/pdf' }];
  } catch (error) {
    ctx.log.error({ error, emailId: id }, 'An attachment could not be made');
    return { outcome: 'deferred', problem: 'Its PDF could not be made.' };
  }
}

async function send(
  ctx: Context,
  makers: AttachmentMakers,
  { email, account, url }: Attempt,
): Promise<Outcome> {
  const attachments = await attachmentsOf(ctx, makers, email);
  if (!Array.isArray(attachments)) return attachments;
  const { id, to, cc, bcc, subject, body } = email;
  return sendBySmtp(account.server, {
    messageId: `<${id}@${account.from.address.split('@').at(-1)}>`,
    date: ctx.clock.now(),
    from: account.from,
    to,
    cc,
    bcc,
    subject,
    text: url ? body.replaceAll(LINK_PLACEHOLDER, () => url) : body,
    attachments,
  });
}

/** Makes one attempt at an email that is due. Run twice, it sends once. */
export async function deliverEmail(
  ctx: Context,
  linkMakers: LinkMakers,
  id: string,
  attachmentMakers: AttachmentMakers = {},
): Promise<void> {
  const attempt = await beginAttempt(ctx, linkMakers, id);
  if (!attempt) return;
  const { email } = attempt;

  const delivery = await send(ctx, attachmentMakers, attempt);
  // A slow attempt may have been given up as unknown meanwhile. Its answer still counts, unless it was resent.
  await inTransaction(ctx, async (ctx) => {
    const [settled] = await ctx.db.email.updateManyAndReturn({
      where: { id, attemptedAt: email.attemptedAt, status: { in: ['sending', 'outcome_unknown'] } },
      data: resultOf(ctx, email, delivery),
    });
    if (settled?.status === 'sent' && settled.clientId)
      await recordEvent({ ...ctx, actor: { ...ctx.actor, id: settled.authorId } }, 'email.sent', settled);
  });
}
