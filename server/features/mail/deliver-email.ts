import { sendBySmtp } from '#server/integrations/smtp.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Email, MailAlias } from '#server/platform/generated/client.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { type MailAccount, readMailAccount } from './mail-account.ts';
import { messageOf, type Outgoing, type Setback } from './outgoing-message.ts';
import {
  type AttachmentMakers,
  deliverEmailJob,
  type LinkMakers,
  type SendChecks,
  type SenderOutcome,
  type Senders,
  type Verdict,
} from './queue-email.ts';

/** The waits after each temporary refusal. One more refusal, and the email has failed. */
const RETRY_MINUTES = [1, 5, 15, 60, 240];
/** Longer than a living worker takes over one email. */
const CUT_OFF_MINUTES = 10;
const HELD_MINUTES = 30;
const EMAILS_PER_SWEEP = 500;
const MAX_PROBLEM_LENGTH = 1000;

/** What later features add to the sending of an email. */
interface Extensions {
  attachments?: AttachmentMakers;
  checks?: SendChecks;
  senders?: Senders;
}

type Route = MailAccount | { alias: MailAlias; from: MailAccount['from'] };
type Attempt = Outgoing & { route: Route };
type Outcome = SenderOutcome | Setback;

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

/** Tries at once the mail that was held for an alias, when it works again. */
export async function releaseHeldEmails(ctx: Context, address: string): Promise<void> {
  const held = await ctx.db.email.updateManyAndReturn({
    where: { status: 'pending', sendAs: address, problem: { not: null } },
    data: { sendAt: ctx.clock.now() },
    select: { id: true },
  });
  for (const { id } of held) enqueue(ctx, deliverEmailJob, { emailId: id });
}

async function routeOf(ctx: Context, { sendAs }: Email): Promise<Route | null> {
  if (!sendAs) return readMailAccount(ctx);
  const alias = await ctx.db.mailAlias.findUnique({ where: { address: sendAs } });
  return alias && { alias, from: { name: alias.name, address: alias.address } };
}

async function verdictOn(ctx: Context, checks: SendChecks, email: Email): Promise<Verdict> {
  if (email.expiresAt && email.expiresAt <= ctx.clock.now())
    return { expire: 'Its time passed before it could go.' };
  if (!email.purposeKind) return {};
  const check = checks[email.purposeKind];
  return check ? check(ctx, email) : { expire: `This release cannot send ${email.purposeKind} mail.` };
}

/** Commits "sending", unless the email is not due or can go no further. Of two workers, one gets it. */
function beginAttempt(
  ctx: Context,
  linkMakers: LinkMakers,
  checks: SendChecks,
  id: string,
): Promise<Attempt | null> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Email', [id]);
    const due = await ctx.db.email.findFirst({ where: { id, ...isDue(ctx) } });
    if (!due) return null;
    const stop = async (status: Email['status'], problem: string | null, sendAt?: Date): Promise<null> => {
      await ctx.db.email.update({ where: { id }, data: { status, problem, sendAt } });
      return null;
    };

    if (due.status === 'sending') return stop('outcome_unknown', 'Lakbay was stopped while it was sending.');
    const verdict = await verdictOn(ctx, checks, due);
    if ('expire' in verdict) return stop('expired', verdict.expire);
    if ('waitUntil' in verdict) return stop('pending', due.problem, verdict.waitUntil);
    // Nobody can see it to take it back. It fails, and does not expire, so that it can go if they are restored.
    if (
      due.clientId &&
      (await ctx.db.client.count({ where: { id: due.clientId, trashedAt: { not: null } } }))
    )
      return stop('failed', 'Its client was in the trash when it was due to go.');
    // The check may have rewritten it.
    const { linkKind, linkId } = await ctx.db.email.findUniqueOrThrow({
      where: { id },
      select: { linkKind: true, linkId: true },
    });
    const route = await routeOf(ctx, due);
    if (!route)
      return stop(
        'failed',
        due.sendAs ? `${due.sendAs} is no longer connected.` : sentenceFor('MAIL_NOT_SET_UP'),
      );

    let url: string | null | undefined;
    if (linkKind && linkId) {
      const makeLink = linkMakers[linkKind];
      if (!makeLink) return stop('failed', `This release cannot make a link of the kind ${linkKind}.`);
      url = await makeLink(ctx, linkId);
    }
    if (url === null)
      return stop('expired', 'Its link was used, withdrawn or out of date before it could go.');

    const { from } = route;
    const messageId = `<${id}@${from.address.split('@').at(-1)}>`;
    const email = await ctx.db.email.update({
      where: { id },
      data: {
        status: 'sending',
        from: from.address,
        fromName: from.name,
        messageId,
        attempts: { increment: 1 },
        attemptedAt: ctx.clock.now(),
      },
    });
    return { email, route, from, messageId, url, unsubscribe: verdict.unsubscribe };
  });
}

/** A spam filter may quote the link that it disliked, so anything as long as a token is left out. */
function storable(problem: string, email: Email): string {
  const text = problem.replaceAll('\0', '').slice(0, MAX_PROBLEM_LENGTH);
  return email.linkKind || email.purposeKind ? text.replace(/https?:\/\/\S+|[\w-]{32,}/g, '…') : text;
}

function resultOf(ctx: Context, email: Email, delivery: Outcome): Prisma.EmailUpdateManyMutationInput {
  const problem = delivery.problem && storable(delivery.problem, email);
  if (delivery.outcome === 'sent') {
    const { rejected, messageId, externalId, externalThreadId } = delivery;
    const sentAt = ctx.clock.now();
    return {
      status: 'sent',
      sentAt,
      sendAt: sentAt,
      rejected,
      problem,
      messageId,
      externalId,
      externalThreadId,
    };
  }
  if (delivery.outcome === 'expired') return { status: 'expired', problem };
  if (delivery.outcome === 'unknown') return { status: 'outcome_unknown', problem };
  if (delivery.outcome === 'held') {
    const sendAt = later(ctx.clock, HELD_MINUTES * MINUTE_MS);
    return { status: 'pending', sendAt, attempts: email.attempts - 1, problem };
  }
  const wait = delivery.outcome === 'deferred' && RETRY_MINUTES[email.attempts - 1];
  return wait
    ? { status: 'pending', sendAt: later(ctx.clock, wait * MINUTE_MS), problem }
    : { status: 'failed', problem };
}

async function send(
  ctx: Context,
  { attachments = {}, senders = {} }: Extensions,
  attempt: Attempt,
): Promise<Outcome> {
  const { email, route } = attempt;
  const message = await messageOf(ctx, attachments, attempt);
  if ('outcome' in message) return message;
  if ('server' in route) return sendBySmtp(route.server, message);

  const { alias } = route;
  const sender = senders[alias.senderKind];
  if (!sender)
    return { outcome: 'refused', problem: `This release cannot send through ${alias.senderKind}.` };
  const earlier = await ctx.db.email.findFirst({
    where: { threadId: email.threadId, sendAs: alias.address, externalThreadId: { not: null } },
    orderBy: { sendAt: 'desc' },
    select: { externalThreadId: true },
  });
  try {
    return await sender(ctx, { alias, message, externalThreadId: earlier?.externalThreadId ?? null });
  } catch (error) {
    ctx.log.error({ error, emailId: email.id }, 'A sender failed');
    return { outcome: 'unknown', problem: 'Something went wrong while it was being handed over.' };
  }
}

/** Makes one attempt at an email that is due. Run twice, it sends once. */
export async function deliverEmail(
  ctx: Context,
  linkMakers: LinkMakers,
  id: string,
  extensions: Extensions = {},
): Promise<void> {
  const attempt = await beginAttempt(ctx, linkMakers, extensions.checks ?? {}, id);
  if (!attempt) return;
  const { email } = attempt;

  const delivery = await send(ctx, extensions, attempt);
  // A slow attempt may have been given up as unknown meanwhile. Its answer still counts, unless it was resent.
  await inTransaction(ctx, async (ctx) => {
    // The provider's own copy may have been synced before its answer came.
    if (delivery.outcome === 'sent' && delivery.externalId) {
      const copy = { sendAs: email.sendAs, externalId: delivery.externalId, id: { not: id } };
      await ctx.db.email.deleteMany({ where: copy });
    }
    const [settled] = await ctx.db.email.updateManyAndReturn({
      where: { id, attemptedAt: email.attemptedAt, status: { in: ['sending', 'outcome_unknown'] } },
      data: resultOf(ctx, email, delivery),
    });
    if (settled?.status !== 'sent' || !settled.clientId) return;
    // Nothing follows from a campaign's copy, and thousands of them must not each queue a job.
    const handledEvents = settled.purposeKind === 'campaign' ? new Set<string>() : ctx.handledEvents;
    const actor = { ...ctx.actor, id: settled.authorId };
    await recordEvent({ ...ctx, actor, handledEvents }, 'email.sent', settled);
  });
}
