import * as z from 'zod';
import type { Delivery, Message } from '#server/integrations/smtp.ts';
import { type Context, enqueue } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Email, EmailAudience, MailAlias } from '#server/platform/generated/client.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { searchText } from '#server/platform/search-text.ts';
import { id } from '#shared/fields.ts';
import { startOf } from '#shared/mail-html.ts';
import type { Permission } from '#shared/permissions.ts';

export const deliverEmailJob = jobType('email', z.object({ emailId: id }));

/** Stands in a stored body for the link that is made at the moment of sending. */
export const LINK_PLACEHOLDER = '{{link}}';

/**
 * Mints a token, stores its hash and returns the URL; null when the mail has lost its point, which expires it.
 * It runs for each attempt, in the transaction that commits "sending".
 */
export type LinkMaker = (ctx: Context, id: string) => Promise<string | null>;

/** By kind of link. `server/app.ts` holds them all. */
export type LinkMakers = Readonly<Record<string, LinkMaker>>;

/** Renders a PDF for each attempt, as the system and outside any transaction. Null expires the email. */
export type AttachmentMaker = (ctx: Context, id: string) => Promise<{ name: string; pdf: Buffer } | null>;

/** By kind of attachment. `server/mounts/attachment-makers.ts` holds them all. */
export type AttachmentMakers = Readonly<Record<string, AttachmentMaker>>;

export type Verdict =
  /** It has lost its point, for this reason. */
  | { expire: string }
  /** It stays queued, and uses up no attempt. */
  | { waitUntil: Date }
  /** It goes. An unsubscribe link is added at its foot, and is never stored. */
  | { unsubscribe?: { url: string; headers: Record<string, string> } };

/** Runs for each attempt, in the transaction that commits "sending". It may rewrite the email's row. */
export type SendCheck = (ctx: Context, email: Email) => Promise<Verdict>;

/** By kind of purpose. `server/mounts/send-checks.ts` holds them all. */
export type SendChecks = Readonly<Record<string, SendCheck>>;

export type SenderOutcome =
  | (Delivery & { messageId?: string; externalId?: string; externalThreadId?: string })
  /** It has certainly not gone, and waits for as long as it takes, such as for a person to reconnect. */
  | { outcome: 'held'; problem: string };

/** Sends as an alias, outside any transaction, once "sending" is committed. A throw is an unknown outcome. */
export type Sender = (
  ctx: Context,
  sending: { alias: MailAlias; message: Message; externalThreadId: string | null },
) => Promise<SenderOutcome>;

/** By an alias's kind of sender. `server/mounts/mail-senders.ts` holds them all. */
export type Senders = Readonly<Record<string, Sender>>;

export interface NewEmail {
  audience: EmailAudience;
  to: string | string[];
  cc?: string[];
  bcc?: string[];
  subject: string;
  /** Plain text. It never holds a token: use `link` and `LINK_PLACEHOLDER`. */
  body: string;
  /** The same with its formatting, already sanitised. */
  html?: string | null;
  link?: { kind: string; id: string };
  attachment?: { kind: string; id: string };
  /** The campaign or rule that made it. Its kind needs a `SendCheck`. */
  purpose?: { kind: string; id: string };
  /** Only its author and those with finance may read it. */
  isFinancial?: boolean;
  /** What else a reader must be allowed to view. */
  needs?: Permission[];
  clientId?: string | null;
  /** The address of a `MailAlias`. */
  sendAs?: string | null;
  sendAt?: Date;
  expiresAt?: Date;
}

const SEARCHED_LENGTH = 2000;

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

/** An email's `searchText`: its subject, its people and how it begins. */
export function emailSearchText(subject: string, people: (string | null)[], body: string): string {
  return searchText(subject, ...people, startOf(body, SEARCHED_LENGTH));
}

/** A queued email as a row, for acts that write many at once with `createMany`. The sweep sends those. */
export function emailRow(
  ctx: Context,
  { link, attachment, purpose, ...email }: NewEmail,
): Prisma.EmailCreateManyInput {
  if (link && !email.body.includes(LINK_PLACEHOLDER)) throw new Error('An email has no place for its link.');
  const to = [email.to].flat();
  const subject = oneLine(email.subject);
  const now = ctx.clock.now();
  // Account mail is searched by admins who may not read it, and a campaign's words would repeat for each copy.
  const searched = email.audience === 'staff' && !purpose ? email.body : '';
  return {
    ...email,
    to,
    subject,
    status: 'pending',
    linkKind: link?.kind,
    linkId: link?.id,
    attachmentKind: attachment?.kind,
    attachmentId: attachment?.id,
    purposeKind: purpose?.kind,
    purposeId: purpose?.id,
    authorId: ctx.actor.id,
    searchText: emailSearchText(subject, [...to, ...(email.cc ?? [])], searched),
    sendAt: email.sendAt ?? now,
    createdAt: now,
  };
}

/** Puts an email in the outbox. Call it in the transaction of the change that causes it. */
export async function queueEmail(ctx: Context, email: NewEmail): Promise<Email> {
  const queued = await ctx.db.email.create({ data: emailRow(ctx, email) });
  if (queued.sendAt <= ctx.clock.now()) enqueue(ctx, deliverEmailJob, { emailId: queued.id });
  return queued;
}
