import { OWN_TEXT } from '#server/platform/search-text.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { TASK_STATUS_LABELS } from '#shared/features/tasks.ts';
import { linkTo } from '#shared/links.ts';
import { can } from '#shared/permissions.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { inManila } from '../calendar/series.ts';
import { OWN_OR_CLIENTS } from '../clients/client-search.ts';
import { visibleTasks } from '../tasks/read-tasks.ts';
import { visibleTrips } from '../trips/read-trips.ts';
import { BY_NUMBER, BY_TEXT, following } from './candidates.ts';
import { CLIENT_NAME, inTestMode } from './numbered.ts';
import { joined, type Searchable } from './searchable.ts';

export const OPERATIONS_SEARCHABLES: Searchable[] = [
  {
    type: 'trips',
    label: 'Trips',
    needs: ['operations:view'],
    source: (ctx) => ({
      table: 'Trip',
      ...OWN_OR_CLIENTS,
      names: [following('r."sortName"'), BY_NUMBER],
      within: inTestMode(ctx),
    }),
    read: async (ctx, id) =>
      (
        await ctx.db.trip.findMany({
          where: { AND: visibleTrips(ctx), id },
          select: { id: true, name: true, number: true, startDate: true, client: CLIENT_NAME },
        })
      ).map((row) => ({
        id: row.id,
        title: row.name,
        subtitle: joined(row.number, row.client?.name, formatDay(dateToDay(row.startDate))),
        money: null,
        url: linkTo.trip(row.id),
      })),
  },
  {
    type: 'tasks',
    label: 'Tasks',
    needs: ['operations:view'],
    source: ({ actor }) => ({
      table: 'Task',
      ...(can(actor, 'crm:view') ? OWN_OR_CLIENTS : { places: [OWN_TEXT] }),
      names: [BY_TEXT],
      order: { status: 'ASC', id: 'DESC' },
    }),
    read: async (ctx, id) =>
      (
        await ctx.db.task.findMany({
          where: { AND: visibleTasks(ctx), id },
          select: { id: true, title: true, status: true, dueDate: true, client: CLIENT_NAME },
        })
      ).map(({ title, client, status, dueDate, ...task }) => ({
        id: task.id,
        title,
        subtitle: joined(
          can(ctx.actor, 'crm:view') ? client?.name : null,
          TASK_STATUS_LABELS[status],
          dueDate && `Due ${formatDay(dateToDay(dueDate))}`,
        ),
        money: null,
        url: linkTo.task(task.id),
      })),
  },
  {
    type: 'events',
    label: 'Calendar events',
    needs: ['operations:view'],
    source: () => ({
      table: 'CalendarEvent',
      places: [OWN_TEXT],
      names: [BY_TEXT],
      order: { '"firstAt"': 'DESC', id: 'DESC' },
    }),
    read: async (ctx, id) =>
      (await ctx.db.calendarEvent.findMany({ where: { AND: visibleEvents(ctx), id } })).map((row) => ({
        id: row.id,
        title: row.title,
        subtitle: joined(
          `${row.rule ? 'Repeats from ' : ''}${formatDay(inManila(row, row.zone).startDate)}`,
          row.location,
        ),
        money: null,
        url: linkTo.event(row.id),
      })),
  },
];
