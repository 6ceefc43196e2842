import { randomUUID } from 'node:crypto';
import { DAY_MS } from '#shared/days.ts';
import { id as uuid } from '#shared/fields.ts';
import { later } from '../clock.ts';
import { type Context, inTransaction } from '../context.ts';
import { AppError, found } from '../errors.ts';
import type { StoredFile } from '../generated/client.ts';
import { sha256 } from '../tokens.ts';
import { sniffType } from './sniff.ts';

/** Links a new file to the record that owns it, in the transaction that makes its row. */
export type Attach<C, Result> = (ctx: C, file: StoredFile) => Promise<Result>;

export interface FileContent extends StoredFile {
  bytes: Buffer;
}

const purposeOf = (id: string): string => `file ${id}`;

async function deleteBytes(ctx: Context, id: string): Promise<void> {
  await ctx.storage.delete(id).catch((error: unknown) => {
    ctx.log.warn({ error, fileId: id }, 'A file could not be deleted, and waits for the daily run');
  });
}

/** Writes the bytes first, so that no row ever names a missing file. Call it outside any transaction. */
export async function storeFile<C extends Context, Result>(
  ctx: C,
  bytes: Buffer,
  attach: Attach<C, Result>,
  { sealed = false } = {},
): Promise<Result> {
  if (ctx.afterCommit) throw new Error('A file was stored inside a transaction.');
  const id = randomUUID();
  const kept = sealed ? ctx.vault.sealBytes(purposeOf(id), bytes) : bytes;
  const data = {
    id,
    sealed,
    contentType: await sniffType(bytes),
    size: bytes.length,
    sha256: sha256(kept),
    createdAt: ctx.clock.now(),
  };
  await ctx.storage.put(id, kept).catch((error: unknown) => {
    ctx.log.error({ error }, 'A file could not be written');
    throw new AppError('STORAGE_FAILED');
  });
  try {
    return await inTransaction(ctx, async (ctx) => attach(ctx, await ctx.db.storedFile.create({ data })));
  } catch (error) {
    // After any other error the commit may yet have happened, so the bytes are left for the daily run to judge.
    if (error instanceof AppError) await deleteBytes(ctx, id);
    throw error;
  }
}

/** Checks nobody's rights: find the id through the owning record's visibility filter. */
export async function readStoredFile(ctx: Context, id: string): Promise<FileContent> {
  const file = found(await ctx.db.storedFile.findUnique({ where: { id } }), 'file');
  const kept = await ctx.storage.get(id).catch((error: unknown) => {
    ctx.log.error({ error, fileId: id }, 'A file could not be read');
    throw new AppError('STORAGE_UNREACHABLE');
  });
  if (kept && sha256(kept) === file.sha256)
    return { ...file, bytes: file.sealed ? ctx.vault.openBytes(purposeOf(id), kept) : kept };
  ctx.log.error({ fileId: id }, 'A stored file is missing or damaged');
  throw new AppError('FILE_DAMAGED');
}

/** Deletes the row now, and the bytes once the caller's transaction has committed. */
export async function discardFile(ctx: Context, id: string): Promise<void> {
  await ctx.db.storedFile.deleteMany({ where: { id } });
  if (ctx.afterCommit) ctx.afterCommit.push(() => void deleteBytes(ctx, id));
  else await deleteBytes(ctx, id);
}

/** Deletes bytes that no row names. Those of the last day stay, since their row may be on its way. */
export async function pruneFiles(ctx: Context): Promise<void> {
  const cutOff = later(ctx.clock, -DAY_MS);
  for await (const batch of ctx.storage.list()) {
    const keys = batch.filter(({ writtenAt }) => writtenAt < cutOff).map(({ key }) => key);
    const rows = await ctx.db.storedFile.findMany({
      where: { id: { in: keys.filter((key) => uuid.safeParse(key).success) } },
      select: { id: true },
    });
    const named = new Set(rows.map(({ id }) => id));
    for (const key of keys) if (!named.has(key)) await ctx.storage.delete(key);
  }
}
