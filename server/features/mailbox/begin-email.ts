import type { UserContext } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { formatInstant } from '#shared/days.ts';
import {
  type BeginEmailInput,
  type DraftInput,
  sentDocument,
  type SentDocument,
} from '#shared/features/mailbox.ts';
import { escapeHtml, startOf, textToHtml } from '#shared/mail-html.ts';
import { can } from '#shared/permissions.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { agencyAddress } from '../mail/mail-account.ts';
import { visibleEmails } from '../mail/read-emails.ts';
import { attachmentView, type AttachmentView, WITH_ATTACHMENTS } from './attachments.ts';
import { requireEmail } from './read-mailbox.ts';
import { rehearseDocument } from './send-document.ts';
import { readSignature } from './signature.ts';

const QUOTED_LENGTH = 10_000;
const BLANK_LINE = '<p></p>';

type Values = Omit<DraftInput, 'attachments'> & { attachments: AttachmentView[] };

interface Beginning {
  values: Values;
  signature: string;
  /** The addresses that this person can send from. With none, no mail is set up. */
  senders: { address: string; isAlias: boolean }[];
}

/** The right to write about anything. Finance may email its own documents without it. */
export function requireWriter({ actor }: UserContext): void {
  if (!can(actor, 'emails:create')) throw new AppError('NOT_ALLOWED');
}

async function clientOf(
  ctx: UserContext,
  id: string,
): Promise<{ email: string | null; billingEmail: string | null }> {
  const where = { ...visibleClients(), id };
  return found(
    can(ctx.actor, 'crm:view') ? await ctx.db.client.findFirst({ where }) : null,
    'client',
    'clientId',
  );
}

async function fromDraft(ctx: UserContext, id: string): Promise<Partial<Values>> {
  const where = { ...visibleEmails(ctx), id, status: 'draft' } as const;
  const draft = found(await ctx.db.email.findFirst({ where, include: WITH_ATTACHMENTS }), 'draft');
  return {
    draft: { id, version: draft.version },
    document: sentDocument.safeParse({ kind: draft.documentKind, id: draft.documentId }).data,
    clientId: draft.clientId,
    sendAs: draft.sendAs,
    to: draft.to.join(', '),
    cc: draft.cc.join(', '),
    bcc: draft.bcc.join(', '),
    subject: draft.subject,
    html: draft.html ?? textToHtml(draft.body),
    attachments: draft.attachments.map(attachmentView),
  };
}

async function fromDocument(
  ctx: UserContext,
  document: SentDocument,
  signature: string,
): Promise<Partial<Values>> {
  const { clientId, subject, body, isFinancial } = await rehearseDocument(ctx, document);
  const client = clientId && can(ctx.actor, 'crm:view') ? await clientOf(ctx, clientId) : null;
  // Each of these ends with the agency's name, which a signature replaces.
  const html = signature ? textToHtml(body.slice(0, body.lastIndexOf('\n\n'))) + signature : textToHtml(body);
  return {
    document,
    clientId,
    subject,
    html,
    to: (isFinancial && client?.billingEmail) || client?.email || '',
  };
}

async function fromAnswered(
  ctx: UserContext,
  id: string,
  { toAll, ours, opening }: { toAll: boolean; ours: string[]; opening: string },
): Promise<Partial<Values>> {
  const email = await requireEmail(ctx, id);
  const { from, subject } = email;
  const to = email.status === 'received' ? [email.replyTo ?? from ?? ''] : email.to;
  const left = new Set([...to, ...ours, email.sendAs]);
  const heading = `On ${formatInstant(email.sendAt)}, ${email.fromName ?? from ?? 'we'} wrote:`;
  const quoted = textToHtml(startOf(email.body, QUOTED_LENGTH).replaceAll('{{link}}', '(link)'));
  return {
    replyToId: id,
    clientId: email.clientId,
    sendAs: email.sendAs,
    to: to.join(', '),
    cc: toAll ? [...email.to, ...email.cc].filter((address) => !left.has(address)).join(', ') : '',
    subject: startOf(/^re:/i.test(subject) ? subject : `Re: ${subject}`, 300),
    html: `${opening}<p>${escapeHtml(heading)}</p><blockquote>${quoted || BLANK_LINE}</blockquote>`,
  };
}

/** What the composer opens with. It changes nothing. */
export async function beginEmail(ctx: UserContext, input: BeginEmailInput): Promise<Beginning> {
  const { draftId, replyToId, document, clientId } = input;
  const agency = await agencyAddress(ctx);
  const aliases = await ctx.db.mailAlias.findMany({
    where: { userId: ctx.actor.id },
    orderBy: { address: 'asc' },
  });
  const senders = [
    ...aliases.map(({ address }) => ({ address, isAlias: true })),
    ...(agency ? [{ address: agency, isAlias: false }] : []),
  ];
  const signature = (await readSignature(ctx)).html;
  const opening = BLANK_LINE + signature;

  async function filled(): Promise<Partial<Values>> {
    if (document) return fromDocument(ctx, document, signature);
    if (draftId ?? replyToId) requireWriter(ctx);
    if (draftId) return fromDraft(ctx, draftId);
    const ours = senders.map(({ address }) => address);
    if (replyToId) return fromAnswered(ctx, replyToId, { toAll: input.replyAll ?? false, ours, opening });
    return clientId ? { clientId, to: (await clientOf(ctx, clientId)).email ?? '' } : {};
  }

  const blank = { clientId: null, to: '', cc: '', bcc: '', subject: '', html: opening, attachments: [] };
  const values: Values = { ...blank, ...(await filled()) };
  // An answer to one's own alias comes back into Lakbay, so the alias is the usual choice.
  const keepsAgency = values.sendAs === null && agency && draftId;
  const alias = aliases.find(({ address }) => address === values.sendAs) ?? aliases[0];
  return { values: { ...values, sendAs: keepsAgency ? null : (alias?.address ?? null) }, signature, senders };
}
