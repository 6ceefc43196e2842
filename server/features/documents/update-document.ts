import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { discardFile, readStoredFile, storeFile } from '#server/platform/storage/stored-files.ts';
import type { UpdateDocumentInput } from '#shared/features/documents.ts';
import { type DocumentRow, documentView, type DocumentView } from './document-view.ts';
import { type Filing, findFiling, requireRight, titleColumns } from './filing.ts';
import { indexDocumentJob, unread } from './index-document.ts';
import { requireDocument } from './read-documents.ts';

/** What is left out stays, but a booking, a trip or a traveller does not follow a document to another client. */
async function refile(ctx: Context, before: DocumentRow, input: UpdateDocumentInput): Promise<Filing> {
  const { clientId = before.clientId } = input;
  const kept = clientId === before.clientId ? before : { bookingId: null, tripId: null, travellerId: null };
  const { bookingId = kept.bookingId, tripId = kept.tripId, travellerId = kept.travellerId } = input;
  // The traveller that it already names may since have gone to the trash.
  if (travellerId === kept.travellerId)
    return { ...(await findFiling(ctx, { clientId, bookingId, tripId })), travellerId };
  return findFiling(ctx, { clientId, bookingId, tripId, travellerId });
}

async function save(ctx: Context, input: UpdateDocumentInput, sealedFileId?: string): Promise<DocumentView> {
  const before = await requireDocument(ctx, input.id);
  const { id, version, title = before.title, type = before.type, status = before.status } = input;
  const filing = await refile(ctx, before, input);
  requireRight(ctx, 'edit', { ...filing, type });
  // Otherwise clearing test data would delete a real file, or miss a test one.
  if (filing.testUserId !== before.testUserId) {
    throw invalidField(
      (filing.tripId ?? before.tripId) ? 'tripId' : 'bookingId',
      before.testUserId
        ? 'A test document stays with a test booking or trip'
        : 'A real document cannot be filed with a test record',
    );
  }

  const crossesPassport = (type === 'passport') !== (before.type === 'passport');
  const { count } = await ctx.db.document.updateMany({
    where: { id, version, trashedAt: null },
    data: {
      ...filing,
      ...titleColumns(title, before.fileName),
      ...(crossesPassport && unread({ type, format: before.format })),
      type,
      status,
      fileId: sealedFileId,
      version: { increment: 1 },
    },
  });
  if (count === 0) throw new AppError('STALE_VERSION', { record: 'document' });
  if (sealedFileId) await discardFile(ctx, before.fileId);

  const after = await requireDocument(ctx, id);
  const { clientId, bookingId, tripId, travellerId } = after;
  const changed = Object.keys(
    changesBetween(before, { title, type, status, clientId, bookingId, tripId, travellerId }),
  );
  const fields = changed.map((field) => field.replace(/Id$/, ''));
  if (fields.length > 0)
    await recordEvent(ctx, 'document.updated', after, {
      fields,
      changes: changesBetween(before, { type, status }),
    });
  if (after.reading === 'pending') enqueue(ctx, indexDocumentJob, { documentId: id });
  return documentView(after);
}

/** A document that becomes a passport scan swaps its file for an encrypted copy, and loses its indexed text. */
export async function updateDocument(ctx: Context, input: UpdateDocumentInput): Promise<DocumentView> {
  const before = await requireDocument(ctx, input.id);
  requireRight(ctx, 'edit', { ...before, type: input.type ?? before.type });
  if (input.type !== 'passport' || before.file.sealed) return inTransaction(ctx, (ctx) => save(ctx, input));
  const { bytes } = await readStoredFile(ctx, before.fileId);
  return storeFile(ctx, bytes, (ctx, file) => save(ctx, input, file.id), { sealed: true });
}
