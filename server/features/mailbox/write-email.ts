import { isDeepStrictEqual } from 'node:util';
import { later } from '#server/platform/clock.ts';
import { enqueue, inTransaction, type UserContext } from '#server/platform/context.ts';
import { type Prisma, takeLock } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { DAY_MS } from '#shared/days.ts';
import { type DraftInput, splitAddresses, type SubmitEmailInput } from '#shared/features/mailbox.ts';
import { can } from '#shared/permissions.ts';
import { htmlToText } from '#shared/mail-html.ts';
import { requireClient } from '../clients/read-clients.ts';
import { cleanWrittenHtml } from '../mail/clean-html.ts';
import { emailView, type EmailView } from '../mail/email-view.ts';
import { agencyAddress } from '../mail/mail-account.ts';
import { deliverEmailJob, emailRow, LINK_PLACEHOLDER, type NewEmail, oneLine } from '../mail/queue-email.ts';
import { setAttachments } from './attachments.ts';
import { requireWriter } from './begin-email.ts';
import { clientAt } from './client-at.ts';
import { MAX_REFERENCES } from './parse-email.ts';
import { requireEmail } from './read-mailbox.ts';
import { sendDocument } from './send-document.ts';

const MAX_DAYS_AHEAD = 366;

type Written = NewEmail & { to: string[]; html: string };

function writtenIn({ to, cc, bcc, subject, html: typed, sendAs }: DraftInput): Written {
  const html = cleanWrittenHtml(typed);
  return {
    audience: 'staff',
    to: splitAddresses(to),
    cc: splitAddresses(cc),
    bcc: splitAddresses(bcc),
    subject,
    html,
    body: htmlToText(html),
    sendAs: sendAs ?? null,
  };
}

async function checkedClientId(
  ctx: UserContext,
  clientId: string | null | undefined,
): Promise<string | null> {
  if (!clientId) return null;
  return found(can(ctx.actor, 'crm:view') ? await requireClient(ctx, clientId) : null, 'client', 'clientId')
    .id;
}

/** An answer joins the thread, and is as closed as what it quotes. */
async function asAnswerTo(ctx: UserContext, id: string): Promise<Partial<Prisma.EmailCreateManyInput>> {
  const { threadId, references, messageId, isFinancial, needs, clientId } = await requireEmail(ctx, id);
  const chain = [...references, ...(messageId ? [messageId] : [])].slice(-MAX_REFERENCES);
  return {
    threadId,
    references: chain,
    needs,
    ...(isFinancial && { isFinancial }),
    ...(clientId && { clientId }),
  };
}

async function store(ctx: UserContext, input: DraftInput, row: Prisma.EmailCreateManyInput): Promise<Email> {
  const { draft, replyToId, document } = input;
  const data = {
    ...row,
    ...(replyToId && !document && (await asAnswerTo(ctx, replyToId))),
    documentKind: document?.kind ?? null,
    documentId: document?.id ?? null,
  };
  const [email] = draft
    ? await ctx.db.email.updateManyAndReturn({
        where: { ...draft, status: 'draft', authorId: ctx.actor.id },
        data: { ...data, version: { increment: 1 } },
      })
    : [await ctx.db.email.create({ data })];
  if (!email) {
    const { status } = await requireEmail(ctx, draft?.id ?? '');
    throw status === 'draft' ? new AppError('DRAFT_CHANGED') : wrongState('email', status, 'changed');
  }
  await setAttachments(ctx, email, input.attachments);
  return email;
}

/** Saving a draft about a record changes nothing on that record. */
export function saveDraft(ctx: UserContext, input: DraftInput): Promise<{ id: string; version: number }> {
  return inTransaction(ctx, async (ctx) => {
    const row = emailRow(ctx, { ...writtenIn(input), clientId: await checkedClientId(ctx, input.clientId) });
    const { id, version } = await store(ctx, input, { ...row, status: 'draft' });
    return { id, version };
  });
}

async function requireSender(ctx: UserContext, sendAs: string | null | undefined): Promise<void> {
  if (sendAs) {
    const alias = await ctx.db.mailAlias.findFirst({ where: { address: sendAs, userId: ctx.actor.id } });
    if (!alias) throw invalidField('sendAs', `${sendAs} is not an address that you have connected`);
  } else if (!(await agencyAddress(ctx))) throw new AppError('MAIL_NOT_SET_UP');
}

function momentOf(ctx: UserContext, sendAt: string): Date {
  const moment = new Date(sendAt);
  if (moment <= ctx.clock.now()) throw invalidField('sendAt', 'That time has passed. Choose a later one.');
  if (moment > later(ctx.clock, MAX_DAYS_AHEAD * DAY_MS))
    throw invalidField('sendAt', 'Choose a time within a year');
  return moment;
}

/** What the record adds to the writer's words: its client, its link, its PDF and who may read it. */
async function aboutDocument(ctx: UserContext, input: DraftInput, body: string): Promise<Partial<NewEmail>> {
  const { document } = input;
  if (!document) return {};
  const { clientId, link, attachment, isFinancial, needs } = await sendDocument(ctx, document);
  const hasPlace = body.includes(LINK_PLACEHOLDER);
  if (link && !hasPlace && !attachment)
    throw invalidField('html', `Put ${LINK_PLACEHOLDER} back where the client’s link should go`);
  return { clientId, link: hasPlace ? link : undefined, attachment, isFinancial, needs };
}

/** The email of an earlier Send whose answer never reached the composer. */
async function sentBefore(
  ctx: UserContext,
  input: SubmitEmailInput,
  written: Written,
): Promise<Email | null> {
  const { idempotencyKey } = input;
  if (!idempotencyKey) return null;
  await takeLock(ctx.db, `submit email ${idempotencyKey}`);
  const email = await ctx.db.email.findUnique({ where: { idempotencyKey }, include: { attachments: true } });
  if (!email) return null;
  const isSame =
    email.authorId === ctx.actor.id &&
    (['to', 'cc', 'bcc', 'html', 'sendAs'] as const).every((key) =>
      isDeepStrictEqual(email[key], written[key]),
    ) &&
    email.subject === oneLine(written.subject) &&
    isDeepStrictEqual(
      new Set(email.attachments.map(({ id, recordId }) => recordId ?? id)),
      new Set(input.attachments.map(({ id }) => id)),
    );
  const hasOtherTime = input.sendAt
    ? email.sendAt.getTime() !== Date.parse(input.sendAt)
    : email.attempts === 0 && email.sendAt > ctx.clock.now();
  if (!isSame || hasOtherTime) throw new AppError('EMAIL_ALREADY_SENT');
  return email;
}

/** Queues what was written in the composer, for now or later. Sending a record changes it in the same transaction. */
export function submitEmail(ctx: UserContext, input: SubmitEmailInput): Promise<EmailView> {
  return inTransaction(ctx, async (ctx) => {
    if (!input.document || input.draft || input.sendAt || input.attachments.length > 0) requireWriter(ctx);
    const written = writtenIn(input);
    const earlier = await sentBefore(ctx, input, written);
    if (earlier) return emailView(earlier);
    await requireSender(ctx, input.sendAs);
    if (!written.body) throw invalidField('html', 'Write a message');
    const sendAt = input.sendAt ? momentOf(ctx, input.sendAt) : undefined;
    const about = await aboutDocument(ctx, input, written.body);

    const unfilled = `${written.subject} ${about.link ? written.body.replaceAll(LINK_PLACEHOLDER, '') : written.body}`;
    const [field] = /\{\{ ?[\w.]{1,40} ?\}\}/.exec(unfilled) ?? [];
    if (field) throw invalidField('html', `${field} has not been filled in. Replace it with your own words.`);

    const clientId = input.document
      ? about.clientId
      : ((await checkedClientId(ctx, input.clientId)) ??
        (can(ctx.actor, 'crm:view') ? await clientAt(ctx, written.to) : null));
    const row = emailRow(ctx, { ...written, ...about, clientId, sendAt });
    const email = await store(ctx, input, { ...row, idempotencyKey: input.idempotencyKey });
    await recordEvent(ctx, 'email.queued', email);
    if (!sendAt) enqueue(ctx, deliverEmailJob, { emailId: email.id });
    return emailView(email);
  });
}

export async function discardDraft(ctx: UserContext, id: string): Promise<void> {
  const { count } = await ctx.db.email.deleteMany({ where: { id, status: 'draft', authorId: ctx.actor.id } });
  if (count === 0) throw wrongState('email', (await requireEmail(ctx, id)).status, 'discarded');
}
