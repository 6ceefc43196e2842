import { type Context, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Instant } from '#shared/days.ts';
import type { TimelineInput } from '#shared/features/client-overview.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { fullName } from '#shared/text.ts';
import { visibleBilling } from '../bookings/billing-rights.ts';
import { requireClient } from '../clients/read-clients.ts';
import { PERSON_REF } from '../users/user-view.ts';
import { eventData, TIMELINE_EVENTS, wordEvent, type Wording } from './event-wording.ts';

export interface TimelineItem extends Wording {
  id: string;
  /** Such as `invoice.issued`. Notes end in `.noted`. */
  type: string;
  actorName: string | null;
  occurredAt: Instant;
}

/** An event is seen by whoever may see its record. */
function visibleEvents(ctx: Context): Prisma.EventWhereInput {
  const testUserId = testFlag(ctx);
  const sales: Prisma.EventWhereInput[] = [
    { recordType: 'client' },
    { recordType: { in: ['quote', 'booking'] }, testUserId },
  ];
  return {
    type: { in: TIMELINE_EVENTS },
    OR: [
      ...(can(ctx.actor, 'crm:view') ? sales : []),
      { recordType: 'invoice', testUserId, ...visibleBilling(ctx) },
      { recordType: 'payment', ...visibleBilling(ctx) },
    ],
  };
}

export async function readTimeline(ctx: Context, input: TimelineInput): Promise<Page<TimelineItem>> {
  const { clientId, recordId, cursor, limit } = input;
  if (cursor && !/^\d{1,18}$/.test(cursor))
    throw invalidField('cursor', 'It does not belong to this timeline.');
  await requireClient(ctx, clientId);

  const aboutRecord = recordId ? { OR: [{ recordId }, { bookingId: recordId }] } : {};
  const where = { clientId, AND: [visibleEvents(ctx), aboutRecord] };
  const rows = await ctx.db.event.findMany({
    where: { ...where, id: cursor ? { lt: BigInt(cursor) } : undefined },
    include: { actor: PERSON_REF },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const events = rows.slice(0, limit).map((event) => ({ event, data: eventData.parse(event.data) }));
  const notes = await ctx.db.note.findMany({
    where: { id: { in: events.flatMap(({ data }) => data.noteId ?? []) } },
  });

  const items = events.map(({ event, data }): TimelineItem => {
    const wording = wordEvent(event, data);
    return {
      ...wording,
      id: String(event.id),
      type: event.type,
      detail: notes.find(({ id }) => id === data.noteId)?.body ?? wording.detail,
      actorName: event.actor && fullName(event.actor),
      occurredAt: event.occurredAt.toISOString(),
    };
  });
  return {
    items,
    total: await ctx.db.event.count({ where }),
    nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null,
  };
}
