import type { ImportChoices } from '#shared/features/imports.ts';
import { manilaDay } from '#shared/days.ts';
import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import type { Import } from '#server/platform/generated/client.ts';
import { type FilePlan, type ImportFile, planFile, readFile } from './reading/read-file.ts';
import { READERS } from './reading/readers.ts';

// Small enough that no one query holds up the embedded database.
const CHUNK_BYTES = 512 * 1024;
const PURPOSE = 'import file';

export async function storeFile({ db, vault }: Context, importId: string, bytes: Buffer): Promise<void> {
  for (let position = 0; position < bytes.length; position += CHUNK_BYTES) {
    const sealed = vault.seal(PURPOSE, bytes.toString('latin1', position, position + CHUNK_BYTES));
    await db.importChunk.createMany({ data: { importId, position, sealed } });
  }
}

async function loadFile({ db, vault }: Context, importId: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  for (let position = 0; ; position += CHUNK_BYTES) {
    const chunk = await db.importChunk.findUnique({ where: { importId_position: { importId, position } } });
    if (!chunk) return Buffer.concat(found(pieces.length > 0 ? pieces : null, 'file'));
    pieces.push(Buffer.from(vault.open(PURPOSE, chunk.sealed), 'latin1'));
  }
}

/** Read as of the day of the upload, so that the preview, the run and a resumed run all see the same records. */
export async function readStoredFile(
  ctx: Context,
  record: Import,
  choices: ImportChoices,
): Promise<ImportFile> {
  return readFile(READERS[record.kind], await loadFile(ctx, record.id), choices, manilaDay(record.createdAt));
}

export async function planStoredFile(
  ctx: Context,
  record: Import,
  choices: ImportChoices,
): Promise<FilePlan> {
  return planFile(READERS[record.kind], await loadFile(ctx, record.id), choices, manilaDay(record.createdAt));
}

export async function dropFile({ db }: Context, importId: string): Promise<void> {
  await db.importChunk.deleteMany({ where: { importId } });
}
