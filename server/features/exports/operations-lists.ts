import { manilaDay } from '#shared/days.ts';
import { listTasksInput, REPEAT_LABELS } from '#shared/features/tasks.ts';
import { listTripsInput } from '#shared/features/trips.ts';
import { listTasks } from '../tasks/read-tasks.ts';
import { listTrips } from '../trips/read-trips.ts';
import { createdCell, dayCell, wordCell } from './cells.ts';
import { exportable, type Exportable } from './exportable.ts';

export const OPERATIONS_EXPORTABLES: Exportable[] = [
  exportable({
    name: 'trips',
    needs: 'operations:view',
    input: listTripsInput,
    list: listTrips,
    columns: {
      Number: (trip) => trip.number,
      Name: (trip) => trip.name,
      Client: (trip) => trip.client?.name ?? null,
      Booking: (trip) => trip.booking?.number ?? null,
      Destination: (trip) => trip.destination,
      Starts: (trip) => dayCell(trip.startDate),
      Ends: (trip) => dayCell(trip.endDate),
      Status: (trip) => wordCell(trip.status),
      Owner: (trip) => trip.owner.name,
      Description: (trip) => trip.description,
      Created: createdCell,
    },
  }),
  exportable({
    name: 'tasks',
    needs: 'operations:view',
    input: listTasksInput,
    list: listTasks,
    columns: {
      Title: (task) => task.title,
      Status: (task) => wordCell(task.status),
      Priority: (task) => wordCell(task.priority),
      Due: (task) => dayCell(task.dueDate),
      Assignee: (task) => task.assignee.name,
      Client: (task) => task.client?.name ?? null,
      Booking: (task) => task.booking?.number ?? null,
      Trip: (task) => task.trip?.name ?? null,
      Repeats: ({ repeat }) => repeat && REPEAT_LABELS[repeat],
      Description: (task) => task.description,
      Created: createdCell,
      Finished: ({ finishedAt }) => dayCell(finishedAt ? manilaDay(finishedAt) : null),
    },
  }),
];
