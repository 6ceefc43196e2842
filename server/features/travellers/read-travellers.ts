import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Traveller } from '#server/platform/generated/client.ts';
import { can } from '#shared/permissions.ts';
import { requireClient, visibleClients } from '../clients/read-clients.ts';
import { travellerView, type TravellerView } from './traveller-view.ts';

/** A traveller is seen by whoever may see their client. */
export function visibleTravellers(ctx: Context): Prisma.TravellerWhereInput {
  return { trashedAt: null, client: can(ctx.actor, 'crm:view') ? visibleClients() : { id: { in: [] } } };
}

export async function requireTraveller(ctx: Context, id: string): Promise<Traveller> {
  return found(await ctx.db.traveller.findFirst({ where: { ...visibleTravellers(ctx), id } }), 'traveller');
}

export async function getTraveller(ctx: Context, id: string): Promise<TravellerView> {
  return travellerView(ctx, await requireTraveller(ctx, id));
}

/** In the order they were added, which keeps a family as it was typed. */
export async function listTravellers(ctx: Context, clientId: string): Promise<TravellerView[]> {
  await requireClient(ctx, clientId);
  const travellers = await ctx.db.traveller.findMany({
    where: { ...visibleTravellers(ctx), clientId },
    orderBy: { id: 'asc' },
  });
  return travellers.map((traveller) => travellerView(ctx, traveller));
}
