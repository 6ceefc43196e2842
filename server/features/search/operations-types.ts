import type { Prisma } from '#server/platform/db/client.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { TASK_STATUS_LABELS } from '#shared/features/tasks.ts';
import { linkTo } from '#shared/links.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { inManila } from '../calendar/series.ts';
import { recordsMatching } from '../clients/client-search.ts';
import { CLIENT_REF } from '../clients/client-view.ts';
import { tasksMatching, visibleTasks } from '../tasks/read-tasks.ts';
import { TASK_INCLUDE, taskView } from '../tasks/task-view.ts';
import { visibleTrips } from '../trips/read-trips.ts';
import { joined, searchable, type Searchable } from './searchable.ts';

export const OPERATIONS_SEARCHABLES: Searchable[] = [
  searchable<Prisma.TripWhereInput>({
    type: 'trips',
    label: 'Trips',
    needs: ['operations:view'],
    matching: (ctx, query) => [visibleTrips(ctx), ...recordsMatching(query)],
    named: (name) => ({ OR: [{ sortName: name }, { number: { ...name, mode: 'insensitive' } }] }),
    find: async (ctx, query) =>
      (
        await ctx.db.trip.findMany({ ...query, include: { client: CLIENT_REF }, orderBy: { id: 'desc' } })
      ).map((row) => ({
        id: row.id,
        title: row.name,
        subtitle: joined(row.number, row.client?.name, formatDay(dateToDay(row.startDate))),
        money: null,
        url: linkTo.trip(row.id),
      })),
  }),
  searchable<Prisma.TaskWhereInput>({
    type: 'tasks',
    label: 'Tasks',
    needs: ['operations:view'],
    matching: (ctx, query) => [visibleTasks(ctx), ...tasksMatching(ctx, query)],
    named: (name) => ({ searchText: name }),
    find: async (ctx, query) =>
      (
        await ctx.db.task.findMany({
          ...query,
          include: TASK_INCLUDE,
          orderBy: [{ status: 'asc' }, { id: 'desc' }],
        })
      )
        .map((row) => taskView(ctx, row))
        .map(({ id, title, client, status, dueDate }) => ({
          id,
          title,
          subtitle: joined(client?.name, TASK_STATUS_LABELS[status], dueDate && `Due ${formatDay(dueDate)}`),
          money: null,
          url: linkTo.task(id),
        })),
  }),
  searchable<Prisma.CalendarEventWhereInput>({
    type: 'events',
    label: 'Calendar events',
    needs: ['operations:view'],
    matching: (ctx, query) => [
      visibleEvents(ctx),
      ...searchWords(query).map((word) => ({ searchText: word })),
    ],
    named: (name) => ({ searchText: name }),
    find: async (ctx, query) =>
      (await ctx.db.calendarEvent.findMany({ ...query, orderBy: { firstAt: 'desc' } })).map((row) => ({
        id: row.id,
        title: row.title,
        subtitle: joined(
          `${row.rule ? 'Repeats from ' : ''}${formatDay(inManila(row, row.zone).startDate)}`,
          row.location,
        ),
        money: null,
        url: linkTo.event(row.id),
      })),
  }),
];
