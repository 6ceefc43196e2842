import { type Context, inTransaction } from '#server/platform/context.ts';
import { type Prisma, takeLock } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type {
  ChecklistInput,
  Scope,
  TaskPriority,
  Timing,
  UpdateChecklistInput,
} from '#shared/features/tasks.ts';

const MAX_CHECKLISTS = 50;

const CHECKLIST_VIEW = {
  id: true,
  name: true,
  scope: true,
  version: true,
  items: {
    select: { title: true, description: true, priority: true, timing: true, days: true },
    orderBy: { position: 'asc' },
  },
} satisfies Prisma.ChecklistSelect;

export interface ChecklistView {
  id: string;
  name: string;
  scope: Scope;
  version: number;
  items: {
    title: string;
    description: string | null;
    priority: TaskPriority;
    timing: Timing;
    days: number;
  }[];
}

export function listChecklists(ctx: Context, view?: 'trash'): Promise<ChecklistView[]> {
  return ctx.db.checklist.findMany({
    where: { trashedAt: view === 'trash' ? { not: null } : null },
    select: CHECKLIST_VIEW,
    orderBy: [{ trashedAt: 'desc' }, { id: 'asc' }],
    take: MAX_CHECKLISTS,
  });
}

export async function getChecklist(ctx: Context, id: string): Promise<ChecklistView> {
  const checklist = await ctx.db.checklist.findFirst({
    where: { id, trashedAt: null },
    select: CHECKLIST_VIEW,
  });
  return found(checklist, 'checklist');
}

function inOrderOfTime(items: ChecklistInput['items']): Prisma.ChecklistItemCreateManyChecklistInput[] {
  const place = ({ timing, days }: (typeof items)[number]): number =>
    timing === 'after_return' ? days + 1 : -days;
  return items.toSorted((a, b) => place(a) - place(b)).map((item, position) => ({ ...item, position }));
}

async function checkRoom(ctx: Context): Promise<void> {
  await takeLock(ctx.db, 'checklists');
  if ((await ctx.db.checklist.count({ where: { trashedAt: null } })) >= MAX_CHECKLISTS)
    throw new AppError('TOO_MANY_CHECKLISTS', { limit: MAX_CHECKLISTS });
}

export function createChecklist(
  ctx: Context,
  { name, scope, items }: ChecklistInput,
): Promise<ChecklistView> {
  return inTransaction(ctx, async (ctx) => {
    await checkRoom(ctx);
    const checklist = await ctx.db.checklist.create({
      data: { name, scope, items: { createMany: { data: inOrderOfTime(items) } } },
      select: CHECKLIST_VIEW,
    });
    await recordEvent(ctx, 'checklist.created', checklist, { name, scope });
    return checklist;
  });
}

export function updateChecklist(
  ctx: Context,
  { id, version, name, scope, items }: UpdateChecklistInput,
): Promise<ChecklistView> {
  return inTransaction(ctx, async (ctx) => {
    await getChecklist(ctx, id);
    const { count } = await ctx.db.checklist.updateMany({
      where: { id, version },
      data: { name, scope, version: { increment: 1 } },
    });
    if (count === 0) throw new AppError('STALE_VERSION', { record: 'checklist' });
    await ctx.db.checklistItem.deleteMany({ where: { checklistId: id } });
    await ctx.db.checklistItem.createMany({
      data: inOrderOfTime(items).map((item) => ({ ...item, checklistId: id })),
    });
    await recordEvent(ctx, 'checklist.updated', { id }, { name, scope });
    return getChecklist(ctx, id);
  });
}

/** The tasks that were made from it stay. */
export function setChecklistTrashed(ctx: Context, id: string, trashed: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { name, trashedAt } = found(await ctx.db.checklist.findUnique({ where: { id } }), 'checklist');
    if (trashed === (trashedAt !== null)) return;
    if (!trashed) await checkRoom(ctx);
    await ctx.db.checklist.update({ where: { id }, data: { trashedAt: trashed ? ctx.clock.now() : null } });
    await recordEvent(ctx, trashed ? 'checklist.trashed' : 'checklist.restored', { id }, { name });
  });
}
