import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { AddTravellerInput } from '#shared/features/travellers.ts';
import { requireClient } from '../clients/read-clients.ts';
import { travellerColumns } from './traveller-columns.ts';
import { travellerView, type TravellerView } from './traveller-view.ts';

export function addTraveller(
  ctx: Context,
  { clientId, ...fields }: AddTravellerInput,
): Promise<TravellerView> {
  return inTransaction(ctx, async (ctx) => {
    // A merge or an erasure that is under way must not leave this traveller behind.
    await lockRows(ctx.db, 'Client', [clientId]);
    await requireClient(ctx, clientId);
    const traveller = await ctx.db.traveller.create({
      data: { ...travellerColumns(ctx, fields), name: fields.name, clientId, createdAt: ctx.clock.now() },
    });
    await recordEvent(ctx, 'traveller.added', traveller);
    return travellerView(ctx, traveller);
  });
}
