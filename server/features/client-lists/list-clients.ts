import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import {
  type CountListsInput,
  type ListClientsInput,
  type SavedFilter,
  SMART_LISTS,
  type SmartList,
} from '#shared/features/client-lists.ts';
import { BAND_SCORES } from '#shared/features/health.ts';
import type { Page } from '#shared/lists.ts';
import { clientsMatching } from '../clients/client-search.ts';
import { CLIENT_INCLUDE, clientView, type ClientView } from '../clients/client-view.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { mayUseList, smartLists } from './smart-lists.ts';

const SORTS: Record<ListClientsInput['sort'], Sort<'sortName' | 'createdAt' | 'health'>> = {
  name: { field: 'sortName', type: 'text', order: 'asc' },
  created: NEWEST_FIRST,
  health: { field: 'health', type: 'number', order: 'desc' },
};

function ownedBy(ctx: Context, owner: CountListsInput['owner']): Prisma.ClientWhereInput {
  if (owner === 'none') return { ownerId: null };
  return { ownerId: owner === 'me' ? ctx.actor.id : owner };
}

async function onList(ctx: Context, list: SmartList | undefined): Promise<Prisma.ClientWhereInput> {
  if (!list) return {};
  if (!mayUseList(ctx, list)) throw new AppError('NOT_ALLOWED');
  return (await smartLists(ctx))[list];
}

export async function clientsFiltered(
  ctx: Context,
  { list, owner, status, hotness, tag, health, search }: SavedFilter,
): Promise<Prisma.ClientWhereInput[]> {
  return [
    visibleClients(),
    await onList(ctx, list),
    ownedBy(ctx, owner),
    { status, hotness },
    tag ? { tags: { has: tag } } : {},
    health ? { health: { gte: BAND_SCORES[health].from, lte: BAND_SCORES[health].to } } : {},
    ...clientsMatching(search),
  ];
}

export async function listClients(
  ctx: UserContext,
  input: ListClientsInput,
): Promise<Page<ClientView & { health: number }>> {
  return readPage(input, {
    sort: SORTS[input.sort],
    where: await clientsFiltered(ctx, input),
    find: (query) => ctx.db.client.findMany({ ...query, include: CLIENT_INCLUDE }),
    count: (query) => ctx.db.client.count(query),
    view: (client) => ({ ...clientView(client), health: client.health }),
  });
}

/** A list that this person may not use has no count. */
export type ListCounts = { all: number } & Partial<Record<SmartList, number>>;

export async function countLists(ctx: UserContext, { owner }: CountListsInput): Promise<ListCounts> {
  const lists = await smartLists(ctx);
  const count = (where: Prisma.ClientWhereInput): Promise<number> =>
    ctx.db.client.count({ where: { AND: [visibleClients(), ownedBy(ctx, owner), where] } });

  // One at a time, so that a single screen never takes every connection.
  const counts: ListCounts = { all: await count({}) };
  for (const list of SMART_LISTS) if (mayUseList(ctx, list)) counts[list] = await count(lists[list]);
  return counts;
}
