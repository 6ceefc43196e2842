import * as z from 'zod';
import { email, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';

export const MAX_RECIPIENTS = 50;
const MAX_ATTACHMENTS = 20;
/** For all of an email's files. Encoding adds a third, and most mail servers stop at 25 MB. */
export const MAX_ATTACHED_BYTES = 15 * 1024 * 1024;
export const MAX_ATTACHED_SIZE = '15 MB';

export const ATTACHMENT_UPLOAD_PATH = '/files/email-attachments';
export const attachmentPath = (attachmentId: string): string => `${ATTACHMENT_UPLOAD_PATH}/${attachmentId}`;
export const emailBodyPath = (emailId: string): string => `/files/email-bodies/${emailId}`;

const FOLDERS = ['inbox', 'sent', 'drafts', 'scheduled', 'failed'] as const;
export type Folder = (typeof FOLDERS)[number];

export const listFolderInput = listInput.extend({
  folder: z.enum(FOLDERS),
  sort: z.enum(['date']).optional(),
  /** Campaign and automated mail is listed only when asked for. */
  show: z.enum(['mine', 'unread', 'automated']).optional(),
  clientId: id.optional(),
});
export type ListFolderInput = z.output<typeof listFolderInput>;

const DOCUMENT_KINDS = [
  'quote',
  'contract',
  'contract_reminder',
  'invoice',
  'invoice_reminder',
  'trip',
] as const;

/** The record that an email sends. A contract's `version` is that of the draft that the sender has read. */
export const sentDocument = z.object({ kind: z.enum(DOCUMENT_KINDS), id, version: version.optional() });
export type SentDocument = z.output<typeof sentDocument>;

/** What the composer opens with. With none of these, it is blank. */
export const beginEmailInput = z.object({
  draftId: id.optional(),
  replyToId: id.optional(),
  replyAll: z.boolean().optional(),
  document: sentDocument.optional(),
  clientId: id.optional(),
});
export type BeginEmailInput = z.output<typeof beginEmailInput>;

/** Addresses as people type or paste them: apart by commas, with or without a name in front. */
export function splitAddresses(typed: string): string[] {
  const pieces = typed.replace(/"[^"]*"\s*</g, '<').split(/[,;\n]/);
  const addresses = pieces.map((piece) =>
    (/^[^<>@]*<([^<>]*)>\s*$/.exec(piece)?.[1] ?? piece).trim().toLowerCase(),
  );
  return [...new Set(addresses.filter(Boolean))];
}

const typedAddresses = text(5000).default('');

const validAddresses = typedAddresses.superRefine((typed, check) => {
  const addresses = splitAddresses(typed);
  const invalid = addresses.find((address) => !email.safeParse(address).success);
  if (invalid)
    check.addIssue({ code: 'custom', message: `“${invalid.slice(0, 80)}” is not an email address` });
  else if (addresses.length > MAX_RECIPIENTS)
    check.addIssue({
      code: 'custom',
      message: `Use at most ${MAX_RECIPIENTS} addresses. For more, make a campaign.`,
    });
});

const attachment = z.object({ kind: z.enum(['file', 'quote', 'invoice']), id });
export type AttachmentRef = z.output<typeof attachment>;

/** A draft may be as unfinished as its writer likes. */
export const draftInput = z.object({
  draft: z.object({ id, version }).nullish(),
  replyToId: id.nullish(),
  document: sentDocument.nullish(),
  clientId: id.nullish(),
  /** One of the writer's own aliases. Left out, it is the agency's address. */
  sendAs: email.nullish(),
  to: typedAddresses,
  cc: typedAddresses,
  bcc: typedAddresses,
  subject: text(300),
  html: text(200_000),
  attachments: z
    .array(attachment)
    .max(MAX_ATTACHMENTS, `Attach at most ${MAX_ATTACHMENTS} files`)
    .default([]),
});
export type DraftInput = z.output<typeof draftInput>;

export const submitEmailInput = draftInput.extend({
  to: validAddresses.refine((typed) => splitAddresses(typed).length > 0, 'Enter at least one address'),
  cc: validAddresses,
  bcc: validAddresses,
  subject: requiredText(300),
  sendAt: z.iso.datetime('Enter a day and a time').nullish(),
  /** One for each opening of the composer. */
  idempotencyKey: requiredText(200).optional(),
});
export type SubmitEmailInput = z.output<typeof submitEmailInput>;

/** An email whose outcome is unknown goes again only with `evenIfItArrived`. */
export const retryEmailInput = z.object({ id, evenIfItArrived: z.boolean().default(false) });
export type RetryEmailInput = z.output<typeof retryEmailInput>;

export const markReadInput = z.object({ id, read: z.boolean() });
export const signatureInput = z.object({ html: text(5000) });
export const uploadAttachmentInput = z.object({ name: requiredText(200) });
