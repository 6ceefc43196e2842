import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { visibleTravellers } from './read-travellers.ts';

/** Their passport warning would go with them. */
async function refuseIfBooked(ctx: Context, travellerId: string): Promise<void> {
  const booking = await ctx.db.booking.findFirst({
    where: {
      testUserId: null,
      status: { in: ['pending', 'confirmed'] },
      travellers: { some: { travellerId, cancelledAt: null } },
    },
  });
  if (booking) throw new AppError('TRAVELLER_BOOKED', { number: booking.number });
}

function move(ctx: Context, id: string, act: 'trashed' | 'restored'): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    const [moved] = await ctx.db.traveller.updateManyAndReturn({
      where: { ...visibleTravellers(ctx), id, trashedAt: act === 'trashed' ? null : { not: null } },
      data: { trashedAt: act === 'trashed' ? ctx.clock.now() : null },
    });
    if (moved && act === 'trashed') await refuseIfBooked(ctx, id);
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
