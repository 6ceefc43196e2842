import { DOCUMENT_STATUSES, DOCUMENT_TYPES, listDocumentsInput } from '#shared/features/documents.ts';
import { listDocuments } from '../documents/read-documents.ts';
import { createdCell, numberCell } from './cells.ts';
import { exportable } from './exportable.ts';

export const exportableDocuments = exportable({
  name: 'documents',
  needs: 'crm:view',
  input: listDocumentsInput,
  list: listDocuments,
  columns: {
    Title: (document) => document.title,
    File: (document) => document.fileName,
    Type: (document) => DOCUMENT_TYPES[document.type],
    Status: (document) => DOCUMENT_STATUSES[document.status],
    Client: (document) => document.client?.name ?? null,
    Booking: (document) => document.booking?.number ?? null,
    Traveller: (document) => document.traveller?.name ?? null,
    Bytes: (document) => numberCell(document.size),
    Created: createdCell,
  },
});
