import type { Context } from '#server/platform/context.ts';
import type { Db, Prisma } from '#server/platform/db/client.ts';
import type { ClientRelation } from './client-relation.ts';

/** A task or a trip on a client's booking is about them, whether or not it names them. */
const tripsOf = (clientId: string): Prisma.TripWhereInput => ({
  OR: [{ clientId }, { booking: { clientId } }],
});
const tasksOf = (clientId: string): Prisma.TaskWhereInput => ({
  OR: [{ clientId }, { booking: { clientId } }, { trip: { clientId } }],
});

async function deleteTrips(db: Db, clientId: string): Promise<void> {
  const ids = (await db.trip.findMany({ where: tripsOf(clientId), select: { id: true } })).map(
    ({ id }) => id,
  );
  await db.clientLink.deleteMany({ where: { recordId: { in: ids } } });
  await db.trip.deleteMany({ where: { id: { in: ids } } });
}

/** A client has one birthday event. */
async function moveEvents({ db }: Context, from: string, to: string): Promise<void> {
  if (await db.calendarEvent.count({ where: { clientId: to, isBirthday: true } }))
    await db.calendarEvent.deleteMany({ where: { clientId: from, isBirthday: true } });
  await db.calendarEvent.updateMany({ where: { clientId: from }, data: { clientId: to } });
}

/** The part of `CLIENT_RELATIONS` for tasks, trips and the calendar. */
export const OPERATIONS_RELATIONS: Record<`${Prisma.ModelName}.${string}`, ClientRelation> = {
  'Task.clientId': {
    merge: 'move',
    download: {
      section: 'tasks',
      read: ({ db }, clientId) =>
        db.task.findMany({
          where: { ...tasksOf(clientId), testUserId: null },
          select: {
            title: true,
            description: true,
            status: true,
            dueDate: true,
            createdAt: true,
            taskNotes: { select: { body: true }, orderBy: { id: 'asc' } },
          },
          orderBy: { id: 'asc' },
        }),
    },
    erase: {
      run: (db, clientId) => db.task.deleteMany({ where: tasksOf(clientId) }),
      goes: {
        noun: ['task', 'tasks'],
        count: (db, clientId) => db.task.count({ where: { ...tasksOf(clientId), testUserId: null } }),
      },
    },
  },
  'Trip.clientId': {
    merge: 'move',
    download: {
      section: 'trips',
      read: async ({ db }, clientId) => {
        const trips = await db.trip.findMany({
          where: { ...tripsOf(clientId), testUserId: null },
          include: { items: { orderBy: [{ day: 'asc' }, { position: 'asc' }] } },
          orderBy: { number: 'asc' },
        });
        // An itinerary counts its days from 1.
        return trips.map((trip) => ({
          ...trip,
          items: trip.items.map((item) => ({ ...item, day: item.day + 1 })),
        }));
      },
    },
    erase: {
      run: deleteTrips,
      goes: {
        noun: ['trip', 'trips'],
        count: (db, clientId) => db.trip.count({ where: { ...tripsOf(clientId), testUserId: null } }),
      },
    },
  },
  'CalendarEvent.clientId': {
    merge: moveEvents,
    download: {
      section: 'calendarEvents',
      // A private event is its owner's alone, and whoever downloads is somebody else.
      read: ({ db }, clientId) =>
        db.calendarEvent.findMany({
          where: { clientId, isPrivate: false },
          omit: { uid: true, firstAt: true, lastAt: true, isPrivate: true },
          include: { overrides: true },
          orderBy: { firstAt: 'asc' },
        }),
    },
    erase: {
      run: (db, clientId) => db.calendarEvent.deleteMany({ where: { clientId } }),
      goes: {
        noun: ['calendar event', 'calendar events'],
        count: (db, clientId) => db.calendarEvent.count({ where: { clientId } }),
      },
    },
  },
};
