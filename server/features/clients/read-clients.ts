import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Client } from '#server/platform/generated/client.ts';
import { CLIENT_INCLUDE, clientView, type ClientView } from './client-view.ts';

export function visibleClients(): Prisma.ClientWhereInput {
  return { trashedAt: null };
}

/** The records that are out of view with their client. */
export const OF_TRASHED_CLIENT = { client: { trashedAt: { not: null } } } as const;

/** The client that an input's `clientId` names. */
export async function requireClient(ctx: Context, id: string): Promise<Client> {
  return found(await ctx.db.client.findFirst({ where: { ...visibleClients(), id } }), 'client', 'clientId');
}

export async function getClient(ctx: Context, id: string): Promise<ClientView> {
  const client = await ctx.db.client.findFirst({
    where: { ...visibleClients(), id },
    include: CLIENT_INCLUDE,
  });
  return clientView(found(client, 'client'));
}
