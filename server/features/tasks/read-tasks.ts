import { today } from '#server/platform/clock.ts';
import { type Context, testFlag, type UserContext } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Task } from '#server/platform/generated/client.ts';
import { countShown, readPage, type Sort } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { countRows } from '#server/platform/tallies.ts';
import { dayToDate } from '#shared/days.ts';
import type { ListTasksInput, TaskFilter, TaskStatus } from '#shared/features/tasks.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { lookUpRecords, recordsMatching } from '../clients/client-search.ts';
import { OF_TRASHED_CLIENT } from '../clients/read-clients.ts';
import { TASK_INCLUDE, taskView, type TaskView } from './task-view.ts';

type Where = Prisma.TaskWhereInput;

const SORTS: Record<ListTasksInput['sort'], Sort<'dueOrder' | 'movedAt'>> = {
  due: { field: 'dueOrder', type: 'number', order: 'asc' },
  moved: { field: 'movedAt', type: 'time', order: 'desc' },
};

export const OPEN_TASKS = { status: { in: ['pending', 'in_progress'] } } satisfies Where;

/** A task is hidden with its client, and with its trip unless it also has a booking. */
const HIDDEN: Where[] = [
  OF_TRASHED_CLIENT,
  { bookingId: null, trip: { trashedAt: { not: null } }, NOT: OF_TRASHED_CLIENT },
];

/** In test mode, real bookings and trips are out of view, and so are their tasks. */
function inMode(ctx: Context, view?: 'trash'): Where {
  const testUserId = testFlag(ctx);
  return {
    trashedAt: view === 'trash' ? { not: null } : null,
    AND: [
      testUserId
        ? { OR: [{ testUserId }, { testUserId: null, bookingId: null, tripId: null }] }
        : { testUserId },
    ],
  };
}

export function visibleTasks(ctx: Context, view?: 'trash'): Where {
  return { AND: [inMode(ctx, view), ...HIDDEN.map((each) => ({ NOT: each }))] };
}

export function tasksMatching(ctx: Context, search: string | undefined): Where[] {
  return can(ctx.actor, 'crm:view')
    ? recordsMatching(search)
    : searchWords(search).map((word) => ({ searchText: word }));
}

/** A booking's tasks include those of its trips, and a trip's those of its booking. */
export async function tasksOf(
  ctx: Context,
  { bookingId, tripId }: Pick<TaskFilter, 'bookingId' | 'tripId'>,
): Promise<Where> {
  if (tripId) {
    const trip = await ctx.db.trip.findUnique({ where: { id: tripId }, select: { bookingId: true } });
    return { OR: [{ tripId }, ...(trip?.bookingId ? [{ tripId: null, bookingId: trip.bookingId }] : [])] };
  }
  if (!bookingId) return {};
  const trips = await ctx.db.trip.findMany({ where: { bookingId }, select: { id: true } });
  return { OR: [{ bookingId }, { tripId: { in: trips.map(({ id }) => id) } }] };
}

async function matching(ctx: Context, filter: TaskFilter): Promise<Where[]> {
  const { assigneeId, priority, clientId, search } = filter;
  return [
    inMode(ctx),
    { assigneeId, priority, clientId },
    await tasksOf(ctx, filter),
    ...(can(ctx.actor, 'crm:view') ? await lookUpRecords(ctx, 'Task', search) : tasksMatching(ctx, search)),
  ];
}

function inView(ctx: Context, view: NonNullable<ListTasksInput['view']>): Where {
  const day = dayToDate(today(ctx.clock));
  const views: Record<typeof view, Where> = {
    today: { ...OPEN_TASKS, dueDate: day },
    overdue: { ...OPEN_TASKS, dueDate: { lt: day } },
    upcoming: { ...OPEN_TASKS, OR: [{ dueDate: { gt: day } }, { dueDate: null }] },
    open: OPEN_TASKS,
    finished: { status: { in: ['completed', 'cancelled'] } },
  };
  return views[view];
}

function readTasks(
  ctx: Context,
  input: Pick<ListTasksInput, 'sort' | 'limit'>,
  where: Where[],
): Promise<Page<TaskView>> {
  return readPage(input, {
    sort: SORTS[input.sort],
    where,
    hidden: HIDDEN,
    find: (query) => ctx.db.task.findMany({ ...query, include: TASK_INCLUDE }),
    count: (query) => countRows(ctx.db, 'Task', query.where),
    view: (task) => taskView(ctx, task),
  });
}

export async function listTasks(ctx: Context, input: ListTasksInput): Promise<Page<TaskView>> {
  const { status, view } = input;
  return readTasks(ctx, input, [...(await matching(ctx, input)), { status }, view ? inView(ctx, view) : {}]);
}

function countWhere(ctx: Context, where: Where[]): Promise<number> {
  return countShown({ where, hidden: HIDDEN, count: (query) => countRows(ctx.db, 'Task', query.where) });
}

export type TaskCounts = Record<TaskStatus | 'today' | 'overdue' | 'upcoming' | 'finished', number>;

export async function countTasks(ctx: Context, filter: TaskFilter): Promise<TaskCounts> {
  const AND = await matching(ctx, filter);
  const [all = [], ...hidden] = await Promise.all(
    [{}, ...HIDDEN].map((also) =>
      ctx.db.task.groupBy({ by: ['status'], where: { AND: [...AND, also] }, _count: true }),
    ),
  );
  const among = (groups: typeof all, status: TaskStatus): number =>
    groups.reduce((total, group) => total + (group.status === status ? group._count : 0), 0);
  const of = (status: TaskStatus): number => among(all, status) - among(hidden.flat(), status);
  const dueToday = await countWhere(ctx, [...AND, inView(ctx, 'today')]);
  const overdue = await countWhere(ctx, [...AND, inView(ctx, 'overdue')]);
  return {
    pending: of('pending'),
    in_progress: of('in_progress'),
    completed: of('completed'),
    cancelled: of('cancelled'),
    today: dueToday,
    overdue,
    upcoming: of('pending') + of('in_progress') - dueToday - overdue,
    finished: of('completed') + of('cancelled'),
  };
}

export interface DueTasks {
  today: number;
  overdue: number;
  /** The first few, oldest first. */
  items: TaskView[];
}

/** The actor's own open tasks that are due today or earlier. */
export async function myDueTasks(ctx: UserContext, limit = 5): Promise<DueTasks> {
  const mine = [inMode(ctx), { assigneeId: ctx.actor.id }];
  const due = { ...OPEN_TASKS, dueDate: { lte: dayToDate(today(ctx.clock)) } };
  const { items, total } = await readTasks(ctx, { sort: 'due', limit }, [...mine, due]);
  const overdue = await countWhere(ctx, [...mine, inView(ctx, 'overdue')]);
  return { today: total - overdue, overdue, items };
}

/** For an act: the task as it now stands, locked until the transaction ends. */
export async function lockTask(ctx: Context, id: string): Promise<Task> {
  await lockRows(ctx.db, 'Task', [id]);
  return found(await ctx.db.task.findFirst({ where: { ...visibleTasks(ctx), id } }), 'task');
}

/** Also one in the trash, whose page offers to restore it. */
export async function getTask(ctx: Context, id: string): Promise<TaskView> {
  const task = await ctx.db.task.findFirst({
    where: { id, OR: [visibleTasks(ctx), visibleTasks(ctx, 'trash')] },
    include: TASK_INCLUDE,
  });
  return taskView(ctx, found(task, 'task'));
}
