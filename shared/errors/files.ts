import type { Refusals } from './refusals.ts';

export const filesErrors = {
  NOT_AN_IMAGE: [
    'BAD_REQUEST',
    'That file is not a whole PNG, JPEG or WebP image. Save it as one, and try again.',
  ],
  IMAGE_TOO_LARGE: ['PAYLOAD_TOO_LARGE', 'That image is over the limit of {limit}. Choose a smaller one.'],
  STORAGE_FAILED: [
    'CONFLICT',
    'The file could not be saved, so nothing was changed. Ask your administrator to check the server’s storage.',
  ],
  STORAGE_UNREACHABLE: [
    'CONFLICT',
    'The file could not be fetched just now. Try again, or ask your administrator to check the server’s storage.',
  ],
  EMPTY_DOCUMENT: ['BAD_REQUEST', 'That file is empty. Save or scan it again, and choose the new file.'],
  DOCUMENT_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'That file is over the limit of {limit}. Scan it at a lower quality, or split it into parts.',
  ],
  PASSPORT_SCAN: ['FORBIDDEN', 'Only someone who may see passports can file a passport scan. Ask a manager.'],
  FILE_DAMAGED: [
    'NOT_FOUND',
    'That file is missing or damaged on the server. Upload it again, or ask your administrator to restore it.',
  ],
  EMPTY_FILE: ['BAD_REQUEST', 'That file is empty. Export it again and choose the new file.'],
  UNREADABLE_FILE: [
    'BAD_REQUEST',
    'That file is {what}, so it cannot be read. Save it as an Excel workbook (.xlsx) or as CSV, and try again.',
  ],
  FILE_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'That file is over the limit of {limit}. Split it into smaller files and import them one by one.',
  ],
  EXPORT_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'This list has {rows}, and one export takes at most {limit}. Filter it, and export it in parts.',
  ],
  IMPORT_CHOICE: ['BAD_REQUEST', 'The file has no {missing}. Choose from: {choices}.'],
  IMPORT_NEEDS_NAMES: [
    'BAD_REQUEST',
    'No column holds a name, a company or an email. Say which one does, then import.',
  ],
  IMPORT_NEEDS_COLUMN: ['BAD_REQUEST', 'No column holds {what}. Say which one does, then import.'],
  IMPORT_NEEDS_ANSWER: ['BAD_REQUEST', '{doubt} {fix}'],
  PASS_THROUGH_HIDES_COST: [
    'FORBIDDEN',
    'Making this pass-through would erase a cost that you cannot see. Ask a colleague who can see costs.',
  ],
  IMPORT_NEEDS_DATE_ORDER: [
    'BAD_REQUEST',
    'The {what} {value} in row {row} is ambiguous: it could be day first or month first. {fix}',
  ],
} as const satisfies Refusals;
