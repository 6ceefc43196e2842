import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImportKind } from '#shared/features/imports.ts';
import { READERS } from './reading/readers.ts';
import { openSource } from './reading/source.ts';
import { storeFile } from './stored-file.ts';
import { mayImport } from './visibility.ts';

/** Keeps a readable file for its preview. No record is made yet. */
export async function uploadImport(
  ctx: Context,
  fileName: string,
  bytes: Buffer,
  kind: ImportKind = 'clients',
): Promise<{ id: string }> {
  if (!mayImport(ctx.actor, kind)) throw new AppError('NOT_ALLOWED');
  await openSource(READERS[kind], bytes, {});
  const { id } = await ctx.db.import.create({
    data: { kind, fileName, choices: {}, createdById: ctx.actor.id, createdAt: ctx.clock.now() },
  });
  // Nobody learns the id until the file is whole, and the daily run prunes one that was cut off.
  await storeFile(ctx, id, bytes);
  return { id };
}

export async function discardImport(ctx: Context, id: string): Promise<void> {
  const { count } = await ctx.db.import.deleteMany({
    where: { id, status: 'preview', createdById: ctx.actor.id },
  });
  if (count === 0) throw new AppError('NOT_FOUND', { record: 'preview' });
}
