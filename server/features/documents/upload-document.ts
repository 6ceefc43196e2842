import { type Context, enqueue } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { storeFile } from '#server/platform/storage/stored-files.ts';
import { titleOfFile, type UploadDocumentInput } from '#shared/features/documents.ts';
import { DOCUMENT_ROW, documentView, type DocumentView } from './document-view.ts';
import { formatOf } from './file-format.ts';
import { findFiling, requireRight, titleColumns } from './filing.ts';
import { indexDocumentJob, unread } from './index-document.ts';

export async function uploadDocument(
  ctx: Context,
  input: UploadDocumentInput,
  bytes: Buffer,
): Promise<DocumentView> {
  const { name: fileName, title = titleOfFile(fileName), type, status } = input;
  requireRight(ctx, 'create', { ...(await findFiling(ctx, input)), type });
  if (bytes.length === 0) throw new AppError('EMPTY_DOCUMENT');

  return storeFile(
    ctx,
    bytes,
    async (ctx, file) => {
      const format = formatOf(bytes, file.contentType, fileName);
      const document = await ctx.db.document.create({
        data: {
          // Found again, since the records may have gone while the bytes were being written.
          ...(await findFiling(ctx, input)),
          ...titleColumns(title, fileName),
          ...unread({ type, format }),
          fileId: file.id,
          fileName,
          type,
          status,
          format,
          createdAt: file.createdAt,
        },
        ...DOCUMENT_ROW,
      });
      await recordEvent(ctx, 'document.uploaded', document);
      if (document.reading === 'pending') enqueue(ctx, indexDocumentJob, { documentId: document.id });
      return documentView(document);
    },
    { sealed: type === 'passport' },
  );
}
