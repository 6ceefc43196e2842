import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { requireRight } from './filing.ts';
import { requireDocument } from './read-documents.ts';

function putAway(ctx: Context, id: string, trashedAt: Date | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const document = await requireDocument(ctx, id, 'anywhere');
    requireRight(ctx, 'delete', document);
    const where = { id, trashedAt: trashedAt ? null : { not: null } };
    const { count } = await ctx.db.document.updateMany({ where, data: { trashedAt } });
    if (count > 0) await recordEvent(ctx, trashedAt ? 'document.trashed' : 'document.restored', document);
  });
}

export const trashDocument = (ctx: Context, id: string): Promise<void> => putAway(ctx, id, ctx.clock.now());

export const restoreDocument = (ctx: Context, id: string): Promise<void> => putAway(ctx, id, null);
