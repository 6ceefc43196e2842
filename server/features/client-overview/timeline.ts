import { type Context, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Instant } from '#shared/days.ts';
import type { TimelineInput } from '#shared/features/client-overview.ts';
import type { Page } from '#shared/lists.ts';
import { can, isAdmin } from '#shared/permissions.ts';
import { fullName } from '#shared/text.ts';
import { visibleBilling } from '../bookings/billing-rights.ts';
import { visibleEvents as visibleCalendarEvents } from '../calendar/read-events.ts';
import { requireClient } from '../clients/read-clients.ts';
import { visibleDocuments } from '../documents/read-documents.ts';
import { visibleEmails } from '../mail/read-emails.ts';
import { visibleTasks } from '../tasks/read-tasks.ts';
import { visibleTrips } from '../trips/read-trips.ts';
import { PERSON_REF } from '../users/user-view.ts';
import { describeEvents } from './describe-events.ts';
import { TIMELINE_EVENTS, type Wording } from './event-wording.ts';

export interface TimelineItem extends Wording {
  id: string;
  /** Such as `invoice.issued`. Notes end in `.noted`. */
  type: string;
  actorName: string | null;
  occurredAt: Instant;
}

/** Each email appears once: when it came in or went out, or, until it has, when it was written. */
async function emailEvents(ctx: Context, clientId: string): Promise<Prisma.EventWhereInput[]> {
  if (!can(ctx.actor, 'emails:view')) return [];
  const emails = await ctx.db.email.findMany({
    where: { ...visibleEmails(ctx), clientId, status: { not: 'draft' } },
    select: { id: true, status: true },
  });
  return [
    {
      type: { in: ['email.sent', 'email.replied', 'email.received'] },
      recordId: { in: emails.map(({ id }) => id) },
    },
    {
      type: 'email.queued',
      recordId: { in: emails.filter(({ status }) => status !== 'sent').map(({ id }) => id) },
    },
  ];
}

/** Judged by what each document is now, so that one filed as a passport scan later takes its history with it. */
async function documentEvents(ctx: Context, clientId: string): Promise<Prisma.EventWhereInput> {
  const where = { ...visibleDocuments(ctx, 'anywhere'), clientId };
  const documents = await ctx.db.document.findMany({ where, select: { id: true } });
  return {
    recordId: { in: documents.map(({ id }) => id) },
    type: isAdmin(ctx.actor) ? undefined : { not: 'document.passport_opened' },
  };
}

/** Judged likewise, so that a calendar event that is made private takes its history with it. */
async function operationsEvents(ctx: Context, clientId: string): Promise<Prisma.EventWhereInput[]> {
  if (!can(ctx.actor, 'operations:view')) return [];
  const { db } = ctx;
  const theirs = { clientId, trashedAt: undefined };
  const select = { id: true };
  const records = [
    ...(await db.trip.findMany({ where: { ...visibleTrips(ctx), ...theirs }, select })),
    ...(await db.task.findMany({ where: { ...visibleTasks(ctx), ...theirs }, select })),
    ...(await db.calendarEvent.findMany({
      where: { ...visibleCalendarEvents(ctx, 'any'), clientId },
      select,
    })),
  ];
  return [{ recordId: { in: records.map(({ id }) => id) } }];
}

/** An event is seen by whoever may see its record. */
async function visibleEvents(ctx: Context, clientId: string): Promise<Prisma.EventWhereInput> {
  const testUserId = testFlag(ctx);
  const sales: Prisma.EventWhereInput[] = [
    { recordType: 'client' },
    {
      recordType: 'traveller',
      type: isAdmin(ctx.actor) ? undefined : { not: 'traveller.passport_revealed' },
    },
    { recordType: 'enquiry' },
    { recordType: 'link', testUserId },
    { recordType: { in: ['quote', 'contract', 'booking'] }, testUserId },
  ];
  return {
    type: { in: TIMELINE_EVENTS },
    OR: [
      ...(can(ctx.actor, 'crm:view') ? sales : []),
      ...(await emailEvents(ctx, clientId)),
      await documentEvents(ctx, clientId),
      ...(await operationsEvents(ctx, clientId)),
      { recordType: 'invoice', testUserId, ...visibleBilling(ctx) },
      { recordType: { in: ['payment', 'refund'] }, ...visibleBilling(ctx) },
      ...(can(ctx.actor, 'finance:view') ? [{ recordType: 'statement' }] : []),
      ...(can(ctx.actor, 'marketing:view')
        ? [{ recordType: { in: ['member', 'miles', 'redemption'] } }]
        : []),
    ],
  };
}

export async function readTimeline(ctx: Context, input: TimelineInput): Promise<Page<TimelineItem>> {
  const { clientId, recordId, cursor, limit } = input;
  if (cursor && !/^\d{1,18}$/.test(cursor))
    throw invalidField('cursor', 'It does not belong to this timeline.');
  // An invoice or a payment keeps its history when its client is trashed or erased.
  if (!recordId || recordId === clientId) await requireClient(ctx, clientId);

  const ofItsRefunds = { recordType: 'refund', data: { path: ['paymentId'], equals: recordId } };
  const aboutRecord = recordId ? { OR: [{ recordId }, { bookingId: recordId }, ofItsRefunds] } : {};
  const where = { clientId, AND: [await visibleEvents(ctx, clientId), aboutRecord] };
  const rows = await ctx.db.event.findMany({
    where: { ...where, id: cursor ? { lt: BigInt(cursor) } : undefined },
    include: { actor: PERSON_REF },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const events = rows.slice(0, limit);
  const describe = await describeEvents(ctx, events);

  const items = events.map((event): TimelineItem => ({
    ...describe(event),
    id: String(event.id),
    type: event.type,
    actorName: event.actor && fullName(event.actor),
    occurredAt: event.occurredAt.toISOString(),
  }));
  return {
    items,
    total: await ctx.db.event.count({ where }),
    nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null,
  };
}
