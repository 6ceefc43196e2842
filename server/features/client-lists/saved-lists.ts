import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import type { SavedList } from '#server/platform/generated/client.ts';
import {
  type RenameListInput,
  type SavedFilter,
  savedFilter,
  type SaveListInput,
} from '#shared/features/client-lists.ts';
import { fold } from '#shared/text.ts';
import { mayUseList } from './smart-lists.ts';

const MAX_SAVED_LISTS = 50;

export interface SavedListView {
  id: string;
  name: string;
  filter: SavedFilter;
}

function savedListView({ id, name, filter }: SavedList): SavedListView {
  return { id, name, filter: savedFilter.parse(filter) };
}

function ownLists(ctx: UserContext): Promise<SavedList[]> {
  return ctx.db.savedList.findMany({ where: { userId: ctx.actor.id }, orderBy: { sortName: 'asc' } });
}

function changeOwnLists<Result>(
  ctx: UserContext,
  change: (ctx: UserContext, lists: SavedList[]) => Promise<Result>,
): Promise<Result> {
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `saved lists ${ctx.actor.id}`);
    return change(ctx, await ownLists(ctx));
  });
}

function freeName(name: string, others: SavedList[]): { name: string; sortName: string } {
  const sortName = fold(name);
  if (others.some((list) => list.sortName === sortName)) throw new AppError('LIST_NAME_TAKEN', {}, 'name');
  return { name, sortName };
}

export async function readSavedLists(ctx: UserContext): Promise<SavedListView[]> {
  return (await ownLists(ctx)).map(savedListView);
}

export function saveList(ctx: UserContext, { name, filter }: SaveListInput): Promise<SavedListView> {
  return changeOwnLists(ctx, async (ctx, lists) => {
    if (filter.list && !mayUseList(ctx, filter.list)) throw new AppError('NOT_ALLOWED');
    if (lists.length >= MAX_SAVED_LISTS) throw new AppError('TOO_MANY_LISTS', { limit: MAX_SAVED_LISTS });
    const data = { ...freeName(name, lists), filter, userId: ctx.actor.id, createdAt: ctx.clock.now() };
    return savedListView(await ctx.db.savedList.create({ data }));
  });
}

export function renameList(ctx: UserContext, { id, name }: RenameListInput): Promise<SavedListView> {
  return changeOwnLists(ctx, async (ctx, lists) => {
    const own = lists.find((list) => list.id === id);
    found(own, 'list');
    const others = lists.filter((list) => list !== own);
    return savedListView(await ctx.db.savedList.update({ where: { id }, data: freeName(name, others) }));
  });
}

export function deleteList(ctx: UserContext, id: string): Promise<void> {
  return changeOwnLists(ctx, async (ctx) => {
    const { count } = await ctx.db.savedList.deleteMany({ where: { id, userId: ctx.actor.id } });
    if (count === 0) throw new AppError('NOT_FOUND', { record: 'list' });
  });
}
