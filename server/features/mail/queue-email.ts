import * as z from 'zod';
import { type Context, enqueue } from '#server/platform/context.ts';
import type { Email, EmailAudience } from '#server/platform/generated/client.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { searchText } from '#server/platform/search-text.ts';
import { id } from '#shared/fields.ts';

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

export interface NewEmail {
  audience: EmailAudience;
  to: string | string[];
  cc?: string[];
  bcc?: string[];
  subject: string;
  /** Plain text. It never holds a token: use `link` and `LINK_PLACEHOLDER`. */
  body: string;
  link?: { kind: string; id: string };
  attachment?: { kind: string; id: string };
  /** Only its author and those with finance may read it. */
  isFinancial?: boolean;
  clientId?: string | null;
}

/** Puts an email in the outbox. Call it in the transaction of the change that causes it. */
export async function queueEmail(ctx: Context, { link, attachment, ...email }: NewEmail): Promise<Email> {
  if (link && !email.body.includes(LINK_PLACEHOLDER)) throw new Error('An email has no place for its link.');
  const to = [email.to].flat();
  const subject = email.subject.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  const now = ctx.clock.now();
  const queued = await ctx.db.email.create({
    data: {
      ...email,
      to,
      subject,
      status: 'pending',
      linkKind: link?.kind,
      linkId: link?.id,
      attachmentKind: attachment?.kind,
      attachmentId: attachment?.id,
      authorId: ctx.actor.id,
      searchText: searchText(subject, ...to, ...(email.cc ?? [])),
      sendAt: now,
      createdAt: now,
    },
  });
  enqueue(ctx, deliverEmailJob, { emailId: queued.id });
  return queued;
}
