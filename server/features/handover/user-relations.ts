import type { Db, Prisma } from '#server/platform/db/client.ts';
import type { Permission } from '#shared/permissions.ts';
import { voidLinks } from './void-links.ts';

/** Open records go to a colleague. Closed ones keep the name of whoever left. */
interface HandedOver {
  fate: 'handed over';
  noun: readonly [one: string, many: string];
  /** What the colleague must hold to work on them. */
  needs: Permission;
  count(db: Db, from: string, now: Date): Promise<number>;
  /** Moves those in the trash too, so that a restored record has an active owner. */
  move(db: Db, from: string, to: string, now: Date): Promise<unknown>;
}

/** Anything that would let the person in, or send them something. */
interface Ended {
  fate: 'ended';
  end(db: Db, userId: string): Promise<unknown>;
}

type Fate = HandedOver | Ended | { fate: 'kept as history' | 'ended by its own handler' };

const KEPT: Fate = { fate: 'kept as history' };

const ended = (end: Ended['end']): Ended => ({ fate: 'ended', end });

const newOwner = (ownerId: string): { ownerId: string; version: { increment: 1 } } => ({
  ownerId,
  version: { increment: 1 },
});

const OPEN_ENQUIRY: Prisma.EnquiryWhereInput = { stage: { notIn: ['travelled', 'lost'] } };

// An expired quote can be revised and offered again.
const OPEN_QUOTE: Prisma.QuoteWhereInput = {
  testUserId: null,
  status: { in: ['draft', 'pending', 'expired'] },
};

const OPEN_CONTRACT: Prisma.ContractWhereInput = {
  testUserId: null,
  status: { in: ['draft', 'sent', 'viewed'] },
};

// A booking that is over stays open for as long as there is money to collect on it.
const OPEN_BOOKING: Prisma.BookingWhereInput = {
  testUserId: null,
  OR: [{ status: { in: ['pending', 'confirmed'] } }, { invoices: { some: { balance: { gt: 0 } } } }],
};

const OPEN_TRIP: Prisma.TripWhereInput = {
  testUserId: null,
  status: { in: ['planning', 'confirmed', 'ongoing'] },
};

const OPEN_TASK: Prisma.TaskWhereInput = { testUserId: null, status: { in: ['pending', 'in_progress'] } };

// A private event stays private, and so stays with its owner.
const eventsToCome = (ownerId: string, now: Date): Prisma.CalendarEventWhereInput => ({
  ownerId,
  isPrivate: false,
  status: { not: 'cancelled' },
  OR: [{ lastAt: null }, { lastAt: { gte: now } }],
});

/** Two colleagues who imported one invitation each have it, and the successor needs no second copy. */
async function moveEvents(db: Db, from: string, to: string, now: Date): Promise<void> {
  const theirs = await db.calendarEvent.findMany({ where: { ownerId: to }, select: { uid: true } });
  const held = new Set(theirs.map(({ uid }) => uid));
  const events = await db.calendarEvent.findMany({
    where: eventsToCome(from, now),
    select: { id: true, uid: true },
  });
  const ids = events.filter(({ uid }) => !held.has(uid)).map(({ id }) => id);
  await db.calendarEvent.updateMany({
    where: { id: { in: ids } },
    data: { ...newOwner(to), updatedAt: now },
  });
}

/** What a deactivation does to each column that names a user. A test holds this table against the schema. */
export const USER_RELATIONS: Record<`${Prisma.ModelName}.${string}`, Fate> = {
  'Client.ownerId': {
    fate: 'handed over',
    noun: ['client', 'clients'],
    needs: 'crm:edit',
    count: (db, ownerId) => db.client.count({ where: { ownerId, trashedAt: null } }),
    move: (db, ownerId, to) => db.client.updateMany({ where: { ownerId }, data: newOwner(to) }),
  },
  'Enquiry.ownerId': {
    fate: 'handed over',
    noun: ['open enquiry', 'open enquiries'],
    needs: 'crm:edit',
    count: (db, ownerId) => db.enquiry.count({ where: { ...OPEN_ENQUIRY, ownerId, trashedAt: null } }),
    move: (db, ownerId, to) =>
      db.enquiry.updateMany({ where: { ...OPEN_ENQUIRY, ownerId }, data: newOwner(to) }),
  },
  'Quote.ownerId': {
    fate: 'handed over',
    noun: ['open quote', 'open quotes'],
    needs: 'crm:edit',
    count: (db, ownerId) => db.quote.count({ where: { ...OPEN_QUOTE, ownerId, trashedAt: null } }),
    move: (db, ownerId, to) => db.quote.updateMany({ where: { ...OPEN_QUOTE, ownerId }, data: newOwner(to) }),
  },
  'Contract.ownerId': {
    fate: 'handed over',
    noun: ['open contract', 'open contracts'],
    needs: 'crm:edit',
    count: (db, ownerId) => db.contract.count({ where: { ...OPEN_CONTRACT, ownerId, trashedAt: null } }),
    move: (db, ownerId, to) =>
      db.contract.updateMany({ where: { ...OPEN_CONTRACT, ownerId }, data: newOwner(to) }),
  },
  'Booking.ownerId': {
    fate: 'handed over',
    noun: ['open booking', 'open bookings'],
    needs: 'crm:edit',
    count: (db, ownerId) => db.booking.count({ where: { ...OPEN_BOOKING, ownerId } }),
    move: (db, ownerId, to) =>
      db.booking.updateMany({ where: { ...OPEN_BOOKING, ownerId }, data: newOwner(to) }),
  },
  'Trip.ownerId': {
    fate: 'handed over',
    noun: ['open trip', 'open trips'],
    needs: 'operations:edit',
    count: (db, ownerId) => db.trip.count({ where: { ...OPEN_TRIP, ownerId, trashedAt: null } }),
    move: (db, ownerId, to) => db.trip.updateMany({ where: { ...OPEN_TRIP, ownerId }, data: newOwner(to) }),
  },
  'Task.assigneeId': {
    fate: 'handed over',
    noun: ['open task', 'open tasks'],
    needs: 'operations:edit',
    count: (db, assigneeId) => db.task.count({ where: { ...OPEN_TASK, assigneeId, trashedAt: null } }),
    move: (db, assigneeId, to) =>
      db.task.updateMany({
        where: { ...OPEN_TASK, assigneeId },
        data: { assigneeId: to, version: { increment: 1 } },
      }),
  },
  'CalendarEvent.ownerId': {
    fate: 'handed over',
    noun: ['coming event', 'coming events'],
    needs: 'operations:edit',
    count: (db, ownerId, now) =>
      db.calendarEvent.count({ where: { ...eventsToCome(ownerId, now), trashedAt: null } }),
    move: moveEvents,
  },

  'AccountLink.userId': ended(voidLinks),
  'CalendarFeed.userId': ended((db, userId) => db.calendarFeed.deleteMany({ where: { userId } })),
  'GoogleGrant.userId': { fate: 'ended by its own handler' },
  'MailAlias.userId': ended((db, userId) => db.mailAlias.deleteMany({ where: { userId } })),
  'PushSubscription.userId': ended((db, userId) => db.pushSubscription.deleteMany({ where: { userId } })),
  'Session.userId': ended((db, userId) => db.session.deleteMany({ where: { userId } })),
  'UserContact.userId': ended((db, userId) => db.userContact.deleteMany({ where: { userId } })),

  'AssistantTurn.userId': KEPT,
  'Booking.soldById': KEPT,
  'Campaign.authorId': KEPT,
  'ChangeRequest.requestedById': KEPT,
  'Email.authorId': KEPT,
  'EmailAttachment.uploaderId': KEPT,
  'EmailSignature.userId': KEPT,
  'Event.actorId': KEPT,
  'GmailAlias.userId': KEPT,
  'GoogleCalendar.userId': KEPT,
  'Import.createdById': KEPT,
  'MileEntry.authorId': KEPT,
  'Note.authorId': KEPT,
  'NoticeDelivery.userId': KEPT,
  'NoticeMemory.userId': KEPT,
  'Notification.userId': KEPT,
  'NotificationSetting.userId': KEPT,
  'Payment.recordedById': KEPT,
  'Redemption.requestedById': KEPT,
  'SavedList.userId': KEPT,
  'Voucher.recordedById': KEPT,

  // Test records are seen by their maker alone, so nobody could take them over.
  'Booking.testUserId': KEPT,
  'Contract.testUserId': KEPT,
  'Document.testUserId': KEPT,
  'Event.testUserId': KEPT,
  'Invoice.testUserId': KEPT,
  'Quote.testUserId': KEPT,
  'Task.testUserId': KEPT,
  'Trip.testUserId': KEPT,
};

export const HANDED_OVER = Object.values(USER_RELATIONS).filter((each) => each.fate === 'handed over');
export const ENDED = Object.values(USER_RELATIONS).filter((each) => each.fate === 'ended');
