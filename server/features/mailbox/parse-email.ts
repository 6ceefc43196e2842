import PostalMime, { type Address, type Attachment } from 'postal-mime';
import { MAX_RECIPIENTS } from '#shared/features/mailbox.ts';
import { htmlToText, startOf } from '#shared/mail-html.ts';
import { cleanReceivedHtml, cleanWrittenHtml } from '../mail/clean-html.ts';
import { oneLine } from '../mail/queue-email.ts';
import { holdsSecret, withoutSecrets } from './secret-links.ts';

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

const storable = (text: string, length: number): string => withoutSecrets(startOf(text, length));
const messageIds = (header = ''): string[] => header.match(/<[!-;=?-~]{1,250}>/g) ?? [];
const bytesOf = ({ content }: Attachment): Buffer => Buffer.from(content as ArrayBuffer);

function addresses(list: (Address | undefined)[] = []): string[] {
  return list
    .flatMap((entry) => entry?.group ?? [entry])
    .flatMap((entry) => (entry?.address ? [storable(oneLine(entry.address), 255).toLowerCase()] : []))
    .slice(0, MAX_RECIPIENTS);
}

const isEmail = ({ mimeType }: Attachment): boolean =>
  /^message\/(rfc822|global)|rfc822-headers$/.test(mimeType);

function fileOf(file: Attachment): ParsedEmail['files'][number] {
  return { name: storable(oneLine(file.filename ?? ''), 200) || 'Attachment', bytes: bytesOf(file) };
}

/** An attached email that holds a secret link, as a bounce's does, is kept as its text and its own files. */
async function filesOf(file: Attachment): Promise<ParsedEmail['files']> {
  const inner = isEmail(file) && (await PostalMime.parse(bytesOf(file)).catch(() => null));
  if (!inner) return [fileOf(file)];
  const text = inner.text ?? htmlToText(cleanWrittenHtml(inner.html ?? ''));
  if (![text, inner.html ?? '', ...inner.headers.map(({ value }) => value)].some(holdsSecret))
    return [fileOf(file)];
  const words = storable(`${inner.subject ?? ''}\n\n${text}`, MAX_TEXT_LENGTH);
  return [
    { name: 'Attached email.txt', bytes: Buffer.from(words) },
    ...inner.attachments.filter((own) => !isEmail(own)).map(fileOf),
  ];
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
  // Secrets go last, once the entities that could hide one have been decoded.
  const html = mail.html
    ? withoutSecrets(cleanReceivedHtml(startOf(mail.html, MAX_HTML_LENGTH), images))
    : null;
  const attached = mail.attachments.filter((file) => !inline.includes(file)).slice(0, MAX_FILES);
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
    files: (await Promise.all(attached.map(filesOf))).flat().slice(0, MAX_FILES),
  };
}
