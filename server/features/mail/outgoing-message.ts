import type { Message } from '#server/integrations/smtp.ts';
import type { Context } from '#server/platform/context.ts';
import type { Email } from '#server/platform/generated/client.ts';
import { readStoredFile } from '#server/platform/storage/stored-files.ts';
import { escapeHtml } from '#shared/mail-html.ts';
import { type AttachmentMakers, LINK_PLACEHOLDER } from './queue-email.ts';

/** An email with the secrets that were made for this attempt. */
export interface Outgoing {
  email: Email;
  from: Message['from'];
  messageId: string;
  url: string | undefined;
  unsubscribe: { url: string; headers: Record<string, string> } | undefined;
}

/** Why an email was not handed over. */
export interface Setback {
  outcome: 'expired' | 'refused' | 'deferred';
  problem: string;
}

type Attachments = NonNullable<Message['attachments']>;

async function attachmentsOf(
  ctx: Context,
  makers: AttachmentMakers,
  email: Email,
): Promise<Attachments | Setback> {
  const chosen = await ctx.db.emailAttachment.findMany({
    where: { emailId: email.id },
    orderBy: { id: 'asc' },
  });
  const own = { recordKind: email.attachmentKind, recordId: email.attachmentId, fileId: null, name: '' };
  const attachments: Attachments = [];
  for (const { recordKind, recordId, fileId, name } of [own, ...chosen]) {
    if (fileId) {
      const { bytes, contentType } = await readStoredFile(ctx, fileId);
      const isUnknown = contentType === 'application/octet-stream';
      attachments.push({ filename: name, content: bytes, contentType: isUnknown ? undefined : contentType });
    }
    if (!recordKind || !recordId) continue;
    const make = makers[recordKind];
    if (!make) return { outcome: 'refused', problem: `This release cannot attach a ${recordKind}.` };
    const made = await make(ctx, recordId);
    if (!made)
      return { outcome: 'expired', problem: 'Its document was voided or out of date before it could go.' };
    attachments.push({ filename: `${made.name}.pdf`, content: made.pdf, contentType: 'application/pdf' });
  }
  return attachments;
}

const anchor = (url: string, label = url): string => `<a href="${escapeHtml(url)}">${escapeHtml(label)}</a>`;

function partsOf({ email, url, unsubscribe }: Outgoing): Pick<Message, 'text' | 'html'> {
  let text = email.body;
  let html = email.html ?? undefined;
  if (url) {
    text = text.replaceAll(LINK_PLACEHOLDER, () => url);
    // Only in text: inside a tag it could hand the secret to whatever address the tag names.
    html = html?.replace(/<[^>]*>|[^<]+/g, (piece) =>
      piece.startsWith('<') ? piece : piece.replaceAll(LINK_PLACEHOLDER, () => anchor(url)),
    );
  }
  if (!unsubscribe) return { text, html };
  const invitation = 'To stop getting emails like this';
  return {
    text: `${text}\n\n${invitation}, unsubscribe here:\n${unsubscribe.url}`,
    html:
      html &&
      `${html}<p style="font-size:12px;color:#666">${invitation}, ${anchor(unsubscribe.url, 'unsubscribe')}.</p>`,
  };
}

/** The whole message with its files, or why it cannot go. */
export async function messageOf(
  ctx: Context,
  makers: AttachmentMakers,
  outgoing: Outgoing,
): Promise<Message | Setback> {
  const { email, from, messageId, unsubscribe } = outgoing;
  const attachments = await attachmentsOf(ctx, makers, email).catch((error: unknown): Setback => {
    ctx.log.error({ error, emailId: email.id }, 'An attachment could not be made');
    return { outcome: 'deferred', problem: 'One of its attachments could not be made.' };
  });
  if (!Array.isArray(attachments)) return attachments;
  const { to, cc, bcc, subject, references } = email;
  return {
    messageId,
    date: ctx.clock.now(),
    from,
    to,
    cc,
    bcc,
    subject,
    ...partsOf(outgoing),
    ...(references.length > 0 && { references, inReplyTo: references.at(-1) }),
    headers: unsubscribe?.headers,
    attachments,
  };
}
