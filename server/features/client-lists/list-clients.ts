import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { countShown, NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import { countRows } from '#server/platform/tallies.ts';
import { sum } from '#shared/currency.ts';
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
import { mayUseList, SHORT_LISTS, smartLists, type Ways } from './smart-lists.ts';

const SORTS: Record<ListClientsInput['sort'], Sort<'sortName' | 'createdAt' | 'health'>> = {
  name: { field: 'sortName', type: 'text', order: 'asc' },
  created: NEWEST_FIRST,
  health: { field: 'health', type: 'number', order: 'desc' },
};

const EVERYONE: Ways = [{}];

/** How many lists are counted at once: few, so that a single screen never takes every connection. */
const LANES = 2;

/** Asked for only a page, the planner walks the clients in order until it is full. Asked for this many, it does not. */
const WHOLE_SHORT_LIST = 3000;

function ownedBy(ctx: Context, owner: CountListsInput['owner']): Prisma.ClientWhereInput {
  if (owner === 'none') return { ownerId: null };
  return { ownerId: owner === 'me' ? ctx.actor.id : owner };
}

async function waysOnto(ctx: Context, list: SmartList): Promise<Ways> {
  if (!mayUseList(ctx, list)) throw new AppError('NOT_ALLOWED');
  return (await smartLists(ctx))[list];
}

export async function clientsFiltered(
  ctx: Context,
  { list, owner, status, hotness, tag, health, search }: SavedFilter,
): Promise<Prisma.ClientWhereInput[]> {
  return [
    visibleClients(),
    list ? { OR: await waysOnto(ctx, list) } : {},
    ownedBy(ctx, owner),
    { status, hotness },
    tag ? { tags: { has: tag } } : {},
    health ? { health: { gte: BAND_SCORES[health].from, lte: BAND_SCORES[health].to } } : {},
    ...clientsMatching(search),
  ];
}

/** Those whom a way rules out are taken to be the few, and are counted instead. */
async function countOn(ctx: Context, ways: Ways, where: Prisma.ClientWhereInput): Promise<number> {
  const counts = ways.map(({ NOT = [], ...way }) =>
    countShown({
      where: [where, way],
      hidden: [NOT].flat(),
      count: (query) => countRows(ctx.db, 'Client', query.where),
    }),
  );
  return sum(await Promise.all(counts));
}

/** The page is among the first of each way. */
async function narrowToPage(
  ctx: Context,
  ways: Ways,
  { where = {}, orderBy, take }: Prisma.ClientFindManyArgs,
  isShort: boolean,
): Promise<Prisma.ClientWhereInput> {
  if (ways.length === 1 && !isShort) return { AND: [where, ...ways] };
  const firsts = await Promise.all(
    ways.map((way) =>
      ctx.db.client.findMany({
        where: { AND: [where, way] },
        orderBy,
        take: isShort ? WHOLE_SHORT_LIST : take,
        select: { id: true },
      }),
    ),
  );
  return { id: { in: firsts.flatMap((found) => found.slice(0, take)).map(({ id }) => id) } };
}

export async function listClients(
  ctx: UserContext,
  { list, ...input }: ListClientsInput,
): Promise<Page<ClientView & { health: number }>> {
  const ways = list ? await waysOnto(ctx, list) : EVERYONE;
  return readPage(input, {
    sort: SORTS[input.sort],
    where: await clientsFiltered(ctx, input),
    find: async (query) =>
      ctx.db.client.findMany({
        ...query,
        where: await narrowToPage(ctx, ways, query, list !== undefined && SHORT_LISTS.includes(list)),
        include: CLIENT_INCLUDE,
      }),
    count: ({ where }) => countOn(ctx, ways, where),
    view: (client) => ({ ...clientView(client), health: client.health }),
  });
}

/** A list that this person may not use has no count. */
export type ListCounts = { all: number } & Partial<Record<SmartList, number>>;

export async function countLists(ctx: UserContext, { owner }: CountListsInput): Promise<ListCounts> {
  const lists = await smartLists(ctx);
  const where = { AND: [visibleClients(), ownedBy(ctx, owner)] };
  const waiting = SMART_LISTS.filter((list) => mayUseList(ctx, list));
  // Keyed beforehand, so that the answer's order does not depend on which count ends first.
  const counts = Object.fromEntries(waiting.map((list) => [list, 0]));
  async function countTheRest(): Promise<void> {
    for (let list = waiting.pop(); list; list = waiting.pop())
      counts[list] = await countOn(ctx, lists[list], where);
  }

  const [all] = await Promise.all([
    countOn(ctx, EVERYONE, where),
    ...Array.from({ length: LANES }, countTheRest),
  ]);
  return { all, ...counts };
}
