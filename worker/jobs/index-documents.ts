import {
  indexDocument,
  indexDocumentJob,
  unreadDocuments,
} from '#server/features/documents/index-document.ts';
import { defineJob } from '../job.ts';

export const indexDocuments = defineJob({
  type: indexDocumentJob,
  run: ({ ctx }, { documentId }) => indexDocument(ctx, documentId),
  due: unreadDocuments,
});
