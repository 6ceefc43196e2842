import { found, invalidField } from '#server/platform/errors.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { needs } from '#server/platform/trpc.ts';
import {
  DOCUMENT_UPLOAD_PATH,
  documentPath,
  documentTextPath,
  listDocumentsInput,
  MAX_DOCUMENT_BYTES,
  updateDocumentInput,
  uploadDocumentInput,
} from '#shared/features/documents.ts';
import { byId } from '#shared/fields.ts';
import type { Action, Permission } from '#shared/permissions.ts';
import { excerptOf } from './file-format.ts';
import { openDocument } from './open-document.ts';
import { getDocument, listDocuments } from './read-documents.ts';
import { restoreDocument, trashDocument } from './trash-document.ts';
import { updateDocument } from './update-document.ts';
import { uploadDocument } from './upload-document.ts';

/** Either will do at the door. Each act then asks for the one that its document goes by. */
const either = (action: Action): [Permission, Permission] => [`crm:${action}`, `tools_settings:${action}`];

export const documentsRouter = {
  list: needs(...either('view'))
    .input(listDocumentsInput.prefault({}))
    .query(({ ctx, input }) => listDocuments(ctx, input)),
  get: needs(...either('view'))
    .input(byId)
    .query(({ ctx, input }) => getDocument(ctx, input.id)),
  update: needs(...either('edit'))
    .input(updateDocumentInput)
    .mutation(({ ctx, input }) => updateDocument(ctx, input)),
  trash: needs(...either('delete'))
    .input(byId)
    .mutation(({ ctx, input }) => trashDocument(ctx, input.id)),
  restore: needs(...either('delete'))
    .input(byId)
    .mutation(({ ctx, input }) => restoreDocument(ctx, input.id)),
};

const viewer = guards.needs(...either('view'));

export const documentRoutes = [
  guardedRoute(
    guards.needs(...either('create')),
    { method: 'POST', url: DOCUMENT_UPLOAD_PATH, maxBytes: MAX_DOCUMENT_BYTES },
    (ctx, { query, body = Buffer.alloc(0) }) => {
      if (!Buffer.isBuffer(body)) throw invalidField('file', 'Send it as application/octet-stream');
      return uploadDocument(ctx, uploadDocumentInput.parse(query), body);
    },
  ),

  guardedRoute(viewer, { method: 'GET', url: documentPath(':id') }, async (ctx, request, reply) => {
    const { document, file } = await openDocument(ctx, byId.parse(request.params).id);
    return sendFile(reply, file, { name: document.fileName });
  }),

  guardedRoute(viewer, { method: 'GET', url: documentTextPath(':id') }, async (ctx, request) => {
    const { document, file } = await openDocument(ctx, byId.parse(request.params).id);
    return found(document.format === 'text' ? excerptOf(file.bytes) : null, 'text');
  }),
];
