import * as z from 'zod';
import { ERRORS } from '../errors.ts';
import { id, requiredText, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import type { Action, Permission } from '../permissions.ts';

export const MAX_DOCUMENT_BYTES = 25 * 1024 * 1024;
export const MAX_DOCUMENT_SIZE = '25 MB';
export const DOCUMENT_TOO_LARGE = ERRORS.DOCUMENT_TOO_LARGE[1].replace('{limit}', MAX_DOCUMENT_SIZE);
const MAX_TITLE_LENGTH = 200;

export const DOCUMENT_TYPES = {
  passport: 'Passport scan',
  visa: 'Visa',
  ticket: 'Ticket',
  voucher: 'Voucher',
  itinerary: 'Itinerary',
  insurance: 'Insurance',
  contract: 'Contract',
  invoice: 'Invoice',
  receipt: 'Receipt',
  permit: 'Permit or licence',
  other: 'Other',
} as const;
export type DocumentType = keyof typeof DOCUMENT_TYPES;

export const DOCUMENT_STATUSES = {
  received: 'Received',
  verified: 'Verified',
  rejected: 'Rejected',
  archived: 'Archived',
} as const;
export type DocumentStatus = keyof typeof DOCUMENT_STATUSES;

/** A client's documents go by the client's permissions, a trip's by those of Operations, and the agency's own by those of Tools. */
export function documentPermission({ clientId, tripId }: Attachment, action: Action): Permission {
  return `${clientId ? 'crm' : tripId ? 'operations' : 'tools_settings'}:${action}`;
}

/** `Osaka_e-ticket.pdf` → `Osaka e-ticket`. */
export function titleOfFile(fileName: string): string {
  const title =
    fileName
      .replace(/\.[a-z\d]{1,5}$/i, '')
      .replaceAll('_', ' ')
      .trim() || fileName;
  return title.slice(0, MAX_TITLE_LENGTH).replace(/\p{Surrogate}/u, '');
}

const type = z.enum(Object.keys(DOCUMENT_TYPES) as DocumentType[], 'Choose a type');
const status = z.enum(Object.keys(DOCUMENT_STATUSES) as DocumentStatus[], 'Choose a status');

/** A booking, a trip or a traveller brings its client with it. With none of the four, it is the agency's own paper. */
export const attachment = z.object({
  clientId: id.nullish(),
  bookingId: id.nullish(),
  tripId: id.nullish(),
  travellerId: id.nullish(),
});
export type Attachment = z.output<typeof attachment>;

export const documentFields = attachment.extend({ title: requiredText(MAX_TITLE_LENGTH), type, status });

export const uploadDocumentInput = documentFields
  .partial({ title: true })
  .extend({ name: requiredText(255), type: type.default('other'), status: status.default('received') });
export type UploadDocumentInput = z.output<typeof uploadDocumentInput>;

export const updateDocumentInput = documentFields.partial().extend({ id, version });
export type UpdateDocumentInput = z.output<typeof updateDocumentInput>;

export const listDocumentsInput = listInput.extend({
  sort: z.enum(['created', 'title']).default('created'),
  clientId: id.optional(),
  bookingId: id.optional(),
  tripId: id.optional(),
  type: type.optional(),
  status: status.optional(),
  of: z.enum(['clients', 'bookings', 'agency']).optional(),
});
export type ListDocumentsInput = z.output<typeof listDocumentsInput>;

export const DOCUMENT_UPLOAD_PATH = '/files/documents';
export const documentPath = (documentId: string): string => `/files/documents/${documentId}`;
export const documentTextPath = (documentId: string): string => `${documentPath(documentId)}/text`;
