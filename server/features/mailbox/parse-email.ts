import PostalMime, { type Address, type Attachment } from 'postal-mime';
import { MAX_RECIPIENTS } from '#shared/features/mailbox.ts';
import { startOf } from '#shared/mail-html.ts';
import { cleanReceivedHtml, htmlToText } from '../mail/clean-html.ts';
import { oneLine } from '../mail/queue-email.ts';

const MAX_TEXT_LENGTH = 200_000;
const MAX_HTML_LENGTH = 1_000_000;
const MAX_INLINE_BYTES = 200_000;
const MAX_FILES = 50;
export const MAX_REFERENCES = 20;

export interface ParsedEmail {
  from: string;
  fromName: string | null;
  replyTo: string | null;
  to: string[];
  cc: string[];
  bcc: string[];
  subject: string;
  body: string;
  html: string | null;
  messageId: string | null;
  references: string[];
  /** An out-of-office answer or a bounce, which no person wrote. */
  isAutomatic: boolean;
  files: { name: string; bytes: Buffer }[];
}

/** An answer quotes the secret link that we sent, perhaps wrapped by a mail filter. No stored email holds one. */
const SECRET_LINK =
  /((?:quote-view|quote-links|contract-sign|signed|itinerary|unsubscribe)(?:\/|%2F))[\w-]{32,}/gi;

const storable = (text: string, length: number): string => startOf(text, length).replace(SECRET_LINK, '$1…');
const messageIds = (header = ''): string[] => header.match(/<[!-;=?-~]{1,250}>/g) ?? [];
const bytesOf = ({ content }: Attachment): Buffer => Buffer.from(content as ArrayBuffer);

function addresses(list: (Address | undefined)[] = []): string[] {
  return list
    .flatMap((entry) => entry?.group ?? [entry])
    .flatMap((entry) => (entry?.address ? [storable(oneLine(entry.address), 255).toLowerCase()] : []))
    .slice(0, MAX_RECIPIENTS);
}

/** Throws when the bytes are not a message from somebody. */
export async function parseEmail(raw: Buffer): Promise<ParsedEmail> {
  const mail = await PostalMime.parse(raw);
  const [from] = addresses([mail.from]);
  if (!from) throw new Error('The message has no sender.');

  const sourceOf = ({ contentId = '' }: Attachment): string => `cid:${contentId.replace(/^<|>$/g, '')}`;
  const inline = mail.attachments.filter(
    (file) =>
      /^image\/(png|jpeg|gif|webp)$/.test(file.mimeType) &&
      bytesOf(file).length <= MAX_INLINE_BYTES &&
      // Used once only, so that a small message cannot swell by repeating a picture.
      file.contentId &&
      mail.html?.split(sourceOf(file), 3).length === 2,
  );
  const images = new Map(
    inline.map((file) => [
      sourceOf(file),
      `data:${file.mimeType};base64,${bytesOf(file).toString('base64')}`,
    ]),
  );
  const html = mail.html ? cleanReceivedHtml(storable(mail.html, MAX_HTML_LENGTH), images) : null;
  const submitted = mail.headers.find(({ key }) => key === 'auto-submitted')?.value ?? 'no';

  return {
    from,
    fromName: storable(oneLine(mail.from?.name ?? ''), 200) || null,
    replyTo: addresses(mail.replyTo)[0] ?? null,
    to: addresses(mail.to),
    cc: addresses(mail.cc),
    bcc: addresses(mail.bcc),
    subject: storable(oneLine(mail.subject ?? ''), 300).trim(),
    body: storable(mail.text ?? htmlToText(html ?? ''), MAX_TEXT_LENGTH).trim(),
    html,
    messageId: messageIds(mail.messageId)[0] ?? null,
    references: [...new Set([...messageIds(mail.references), ...messageIds(mail.inReplyTo)])].slice(
      -MAX_REFERENCES,
    ),
    isAutomatic: submitted.toLowerCase() !== 'no',
    files: mail.attachments
      .filter((file) => !inline.includes(file))
      .slice(0, MAX_FILES)
      .map((file) => ({
        name: storable(oneLine(file.filename ?? ''), 200) || 'Attachment',
        bytes: bytesOf(file),
      })),
  };
}
