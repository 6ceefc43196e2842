import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Client } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import type { ListClientsInput } from '#shared/features/clients.ts';
import type { Page } from '#shared/lists.ts';
import { clientsMatching } from './client-search.ts';
import { CLIENT_INCLUDE, clientView, type ClientView } from './client-view.ts';

const SORTS: Record<ListClientsInput['sort'], Sort<'sortName' | 'createdAt'>> = {
  name: { field: 'sortName', type: 'text', order: 'asc' },
  created: NEWEST_FIRST,
};

export function visibleClients(): Prisma.ClientWhereInput {
  return { trashedAt: null };
}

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

export function listClients(ctx: Context, input: ListClientsInput): Promise<Page<ClientView>> {
  const { status, hotness } = input;
  return readPage(input, {
    sort: SORTS[input.sort],
    where: [visibleClients(), { status, hotness }, ...clientsMatching(input.search)],
    find: (query) => ctx.db.client.findMany({ ...query, include: CLIENT_INCLUDE }),
    count: (query) => ctx.db.client.count(query),
    view: clientView,
  });
}
