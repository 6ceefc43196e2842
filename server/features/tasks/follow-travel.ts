import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { type EventHandler, eventRow } from '#server/platform/events.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import { applyUsualChecklists } from './apply-checklist.ts';
import { followTravelDates, OPEN_CHECKLIST_TASKS } from './checklist-dates.ts';
import { tasksOf, visibleTasks } from './read-tasks.ts';

export interface TaskToCancel {
  id: string;
  title: string;
  dueDate: Day | null;
}

/** What cancelling a whole booking would cancel. Tasks that people wrote stay: one may be about the refund. */
export async function tasksCancelledWith(ctx: Context, bookingId: string): Promise<TaskToCancel[]> {
  const tasks = await ctx.db.task.findMany({
    where: { AND: [visibleTasks(ctx), OPEN_CHECKLIST_TASKS, await tasksOf(ctx, { bookingId })] },
    orderBy: [{ dueOrder: 'asc' }, { id: 'asc' }],
  });
  return tasks.map(({ id, title, dueDate }) => ({ id, title, dueDate: dateToDay(dueDate) }));
}

async function cancelChecklistTasks(ctx: Context, which: Prisma.TaskWhereInput): Promise<void> {
  const tasks = await ctx.db.task.updateManyAndReturn({
    where: { AND: [which, OPEN_CHECKLIST_TASKS] },
    data: { status: 'cancelled', movedAt: ctx.clock.now(), version: { increment: 1 } },
  });
  await ctx.db.event.createMany({
    data: tasks.map((task) => eventRow(ctx, 'task.cancelled', task, { title: task.title })),
  });
}

async function followBooking(ctx: Context, bookingId: string): Promise<void> {
  const booking = await ctx.db.booking.findUnique({ where: { id: bookingId } });
  const follow = booking?.status === 'cancelled' ? cancelChecklistTasks : followTravelDates;
  await follow(ctx, await tasksOf(ctx, { bookingId }));
}

async function followTrip(ctx: Context, tripId: string): Promise<void> {
  const trip = await ctx.db.trip.findUnique({ where: { id: tripId } });
  const follow = trip?.status === 'cancelled' ? cancelChecklistTasks : followTravelDates;
  await follow(ctx, { tripId });
  if (trip?.bookingId) await followTravelDates(ctx, { bookingId: trip.bookingId });
}

/** Each reads the record as it now stands, so the events may come late or out of order. */
export const travelHandlers: EventHandler[] = [
  {
    on: ['booking.confirmed'],
    alsoInTestMode: true,
    handle: (ctx, { recordId }) => applyUsualChecklists(ctx, recordId),
  },
  {
    on: ['booking.rescheduled', 'booking.cancelled'],
    alsoInTestMode: true,
    handle: (ctx, { recordId }) => followBooking(ctx, recordId),
  },
  {
    on: [
      'trip.created',
      'trip.updated',
      'trip.moved',
      'trip.cancelled',
      'trip.reopened',
      'trip.trashed',
      'trip.restored',
    ],
    alsoInTestMode: true,
    async handle(ctx, { recordId, data }) {
      await followTrip(ctx, recordId);
      // A booking that has lost its trip goes by its own dates again.
      const { formerBookingId } = data as { formerBookingId?: string };
      if (formerBookingId) await followTravelDates(ctx, { bookingId: formerBookingId, tripId: null });
    },
  },
];
