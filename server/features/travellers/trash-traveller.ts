import { type Context, inTransaction } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { visibleTravellers } from './read-travellers.ts';

function move(ctx: Context, id: string, act: 'trashed' | 'restored'): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    const [moved] = await ctx.db.traveller.updateManyAndReturn({
      where: { ...visibleTravellers(ctx), id, trashedAt: act === 'trashed' ? null : { not: null } },
      data: { trashedAt: act === 'trashed' ? ctx.clock.now() : null },
    });
    await recordEvent(ctx, `traveller.${act}`, found(moved, 'traveller'));
    return { id };
  });
}

export function trashTraveller(ctx: Context, id: string): Promise<{ id: string }> {
  return move(ctx, id, 'trashed');
}

export function restoreTraveller(ctx: Context, id: string): Promise<{ id: string }> {
  return move(ctx, id, 'restored');
}
