import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { type FileContent, readStoredFile } from '#server/platform/storage/stored-files.ts';
import type { DocumentRow } from './document-view.ts';
import { requireDocument } from './read-documents.ts';

/** A passport scan is given only once its audit event has committed. */
export async function openDocument(
  ctx: Context,
  id: string,
): Promise<{ document: DocumentRow; file: FileContent }> {
  const document = await requireDocument(ctx, id);
  const file = await readStoredFile(ctx, document.fileId);
  if (document.type === 'passport')
    await inTransaction(ctx, (ctx) => recordEvent(ctx, 'document.passport_opened', document));
  return { document, file };
}
