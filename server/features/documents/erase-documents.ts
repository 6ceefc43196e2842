import type { Context } from '#server/platform/context.ts';
import { discardFile } from '#server/platform/storage/stored-files.ts';

/** Deletes every document that names one of these travellers, in the trash or not, with its file. */
export async function eraseTravellerDocuments(ctx: Context, travellerIds: string[]): Promise<void> {
  const where = { travellerId: { in: travellerIds } };
  const documents = await ctx.db.document.findMany({ where, select: { fileId: true } });
  await ctx.db.document.deleteMany({ where });
  for (const { fileId } of documents) await discardFile(ctx, fileId);
}
