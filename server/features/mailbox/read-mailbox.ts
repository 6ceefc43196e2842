import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { readPage } from '#server/platform/paging.ts';
import { indexedWords, textHas } from '#server/platform/search-text.ts';
import { countRows } from '#server/platform/tallies.ts';
import type { Instant } from '#shared/days.ts';
import type { Folder, ListFolderInput } from '#shared/features/mailbox.ts';
import type { Page } from '#shared/lists.ts';
import { startOf } from '#shared/mail-html.ts';
import { can } from '#shared/permissions.ts';
import { deliveryView, type DeliveryView } from '../mail/email-view.ts';
import { ABOUT_TRASHED_CLIENT, permittedEmails, visibleEmails } from '../mail/read-emails.ts';
import { attachmentView, type AttachmentView, WITH_ATTACHMENTS } from './attachments.ts';
import { hasRemoteImages } from './email-frame.ts';

const PREVIEW_LENGTH = 140;
const THREAD_LENGTH = 100;

const STATUSES: Record<Folder, Email['status'][]> = {
  inbox: ['received'],
  sent: ['sent'],
  drafts: ['draft'],
  scheduled: ['pending', 'sending'],
  failed: ['failed', 'outcome_unknown', 'expired'],
};

const INCLUDE = { client: { select: { id: true, name: true } }, ...WITH_ATTACHMENTS } as const;
type Whole = Prisma.EmailGetPayload<{ include: typeof INCLUDE }>;

interface Summary extends DeliveryView {
  from: string | null;
  fromName: string | null;
  preview: string;
  at: Instant;
  isUnread: boolean;
  hasAttachments: boolean;
  client: { id: string; name: string } | null;
}

interface Message extends Summary {
  cc: string[];
  bcc: string[];
  body: string;
  hasHtml: boolean;
  hasRemoteImages: boolean;
  attachments: AttachmentView[];
  /** The kind of record whose PDF went with it. */
  ownPdf: string | null;
  document: { kind: string; id: string } | null;
  mayTakeBack: boolean;
}

export async function requireEmail(ctx: Context, id: string): Promise<Email> {
  return found(await ctx.db.email.findFirst({ where: { ...visibleEmails(ctx), id } }), 'email');
}

/** A campaign or a rule is stopped on its own page. */
export function mayTakeBack({ actor }: Context, email: Email): boolean {
  return !email.purposeKind && (email.authorId === actor.id || can(actor, 'emails:delete'));
}

function summaryOf(email: Omit<Whole, 'html'>): Summary {
  return {
    ...deliveryView(email),
    from: email.from,
    fromName: email.fromName,
    preview: startOf(email.body, PREVIEW_LENGTH).replace(/\s+/g, ' '),
    at: email.sendAt.toISOString(),
    isUnread: email.status === 'received' && !email.readAt,
    hasAttachments: email.attachments.length > 0 || email.attachmentKind !== null,
    client: email.client,
  };
}

export function listFolder(ctx: Context, input: ListFolderInput): Promise<Page<Summary>> {
  const { folder, show, clientId, search } = input;
  return readPage<'sendAt', Prisma.EmailWhereInput, Omit<Whole, 'html'>, Summary>(input, {
    sort: { field: 'sendAt', type: 'time', order: folder === 'scheduled' ? 'asc' : 'desc' },
    where: [
      permittedEmails(ctx),
      {
        status: { in: STATUSES[folder] },
        purposeKind: show === 'automated' ? { not: null } : null,
        clientId,
      },
      show === 'mine' ? { authorId: ctx.actor.id } : {},
      show === 'unread' ? { readAt: null } : {},
      ...indexedWords(search).map(textHas),
    ],
    hidden: [ABOUT_TRASHED_CLIENT],
    find: (query) => ctx.db.email.findMany({ ...query, include: INCLUDE, omit: { html: true } }),
    count: (query) => countRows(ctx.db, 'Email', query.where),
    view: summaryOf,
  });
}

function messageView(ctx: Context, email: Whole): Message {
  const { cc, bcc, body, html, documentKind, documentId } = email;
  return {
    ...summaryOf(email),
    cc,
    bcc,
    body,
    hasHtml: html !== null,
    hasRemoteImages: hasRemoteImages(html ?? ''),
    attachments: email.attachments.map(attachmentView),
    ownPdf: email.attachmentKind,
    document: documentKind && documentId ? { kind: documentKind, id: documentId } : null,
    mayTakeBack: ['pending', 'failed'].includes(email.status) && mayTakeBack(ctx, email),
  };
}

/** The latest messages that this person may read of the thread that an email is in, oldest first. */
export async function readThread(
  ctx: Context,
  id: string,
): Promise<{ subject: string; messages: Message[] }> {
  const { threadId, subject } = await requireEmail(ctx, id);
  const latest = await ctx.db.email.findMany({
    where: { ...visibleEmails(ctx), threadId },
    include: INCLUDE,
    orderBy: [{ sendAt: 'desc' }, { id: 'desc' }],
    take: THREAD_LENGTH,
  });
  const messages = latest.toReversed().map((email) => messageView(ctx, email));
  return { subject: messages[0]?.subject ?? subject, messages };
}

/** The inbox is the team's, so what one person has read is read. Reading covers the whole thread. */
export async function markRead(ctx: Context, id: string, read: boolean): Promise<void> {
  const { threadId } = await requireEmail(ctx, id);
  await ctx.db.email.updateMany({
    where: { ...visibleEmails(ctx), status: 'received', ...(read ? { threadId, readAt: null } : { id }) },
    data: { readAt: read ? ctx.clock.now() : null },
  });
}
