import * as z from 'zod';
import { type Context, enqueue, inTransaction } from './context.ts';
import type { Prisma } from './db/client.ts';
import type { Event } from './generated/client.ts';
import { jobType } from './queue/jobs.ts';

/** `RECORD.WHAT_HAPPENED`, such as `payment.verified`. The first half is the type of the record. */
export type EventType = `${string}.${string}`;

/** The record that an event is about. Most rows have this shape already. */
export interface Subject {
  id: string;
  clientId?: string | null;
  bookingId?: string | null;
  testUserId?: string | null;
}

export interface EventHandler {
  on: readonly EventType[];
  /** It also hears about test-mode records, so whatever it makes or changes must be flagged as they are. */
  alsoInTestMode?: boolean;
  /** Runs in the transaction that marks the event handled, so it uses the database and nothing outside. */
  handle(ctx: Context, event: Event): Promise<void>;
}

function heardAs(type: string, isTest: boolean): string {
  return isTest ? `test:${type}` : type;
}

/** The events that a handler waits for. Those about test-mode records have names of their own. */
export function eventsHeardBy({ on, alsoInTestMode }: EventHandler): string[] {
  return alsoInTestMode ? [...on, ...on.map((type) => heardAs(type, true))] : [...on];
}

export const eventJob = jobType('event', z.object({ eventId: z.string().regex(/^\d+$/) }));

/** An event as a row, for acts that write many at once with `createMany`. The sweep relays those. */
export function eventRow(
  ctx: Context,
  type: EventType,
  subject: Subject,
  data: Prisma.InputJsonObject = {},
): Prisma.EventCreateManyInput {
  return {
    type,
    recordType: type.slice(0, type.indexOf('.')),
    recordId: subject.id,
    clientId: subject.clientId,
    bookingId: subject.bookingId,
    testUserId: subject.testUserId,
    data,
    actorId: ctx.actor.id,
    occurredAt: ctx.clock.now(),
    pending: ctx.handledEvents.has(heardAs(type, Boolean(subject.testUserId))),
  };
}

/** Call it in the transaction of the change itself. `data` never holds a token or a passport number. */
export async function recordEvent(
  ctx: Context,
  type: EventType,
  subject: Subject,
  data: Prisma.InputJsonObject = {},
): Promise<void> {
  if (!ctx.afterCommit) throw new Error(`The event ${type} was recorded outside a transaction.`);
  const event = await ctx.db.event.create({
    data: eventRow(ctx, type, subject, data),
    select: { id: true, pending: true },
  });
  if (event.pending) enqueue(ctx, eventJob, { eventId: String(event.id) });
}

/** What an edit changed, as `{field: {from, to}}`, for an event's data. A field left undefined did not change. */
export function changesBetween<Row extends object>(before: Row, after: Partial<Row>): Prisma.InputJsonObject {
  const changed = (Object.keys(after) as (keyof Row)[])
    .filter(
      (field) => after[field] !== undefined && JSON.stringify(after[field]) !== JSON.stringify(before[field]),
    )
    .map((field) => [field, { from: before[field], to: after[field] }]);
  return Object.fromEntries(changed) as Prisma.InputJsonObject;
}

/** Gives an event to its handlers exactly once, however often and wherever it is delivered. */
export function handleEvent(ctx: Context, handlers: readonly EventHandler[], eventId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [event] = await ctx.db.event.updateManyAndReturn({
      where: { id: BigInt(eventId), pending: true },
      data: { pending: false },
    });
    if (!event) return;
    const heard = heardAs(event.type, event.testUserId !== null);
    for (const handler of handlers) {
      if (eventsHeardBy(handler).includes(heard)) await handler.handle(ctx, event);
    }
  });
}

export async function pendingEvents(ctx: Context, limit: number): Promise<{ eventId: string }[]> {
  const events = await ctx.db.event.findMany({
    where: { pending: true },
    select: { id: true },
    orderBy: { id: 'asc' },
    take: limit,
  });
  return events.map(({ id }) => ({ eventId: String(id) }));
}
