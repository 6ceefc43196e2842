import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { TIME_ZONE } from '#shared/days.ts';
import type { GetEventInput } from '#shared/features/calendar.ts';
import { can } from '#shared/permissions.ts';
import { toWall } from '#shared/recurrence-rule.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';
import { findOccurrence, firstOccurrence, nextOccurrence } from './expand.ts';
import {
  changeZone,
  type Details,
  detailsOf,
  inManila,
  type ManilaTimes,
  plainOccurrence,
  repeats,
  type StoredSeries,
} from './series.ts';
import { seriesFrom } from './split-series.ts';

export type WholeEvent = Prisma.CalendarEventGetPayload<{ include: { overrides: true } }>;

/** A private event is its owner's alone, even from an admin. Birthday events are left to the birthdays layer. */
export function visibleEvents(ctx: Context, view?: 'trash' | 'any'): Prisma.CalendarEventWhereInput {
  if (!can(ctx.actor, 'operations:view')) return { id: { in: [] } };
  return {
    isBirthday: false,
    ...(view !== 'any' && { trashedAt: view === 'trash' ? { not: null } : null }),
    OR: [{ isPrivate: false }, ...(ctx.actor.id ? [{ ownerId: ctx.actor.id }] : [])],
  };
}

export async function lockEvent(ctx: Context, id: string, view?: 'any'): Promise<WholeEvent> {
  await lockRows(ctx.db, 'CalendarEvent', [id]);
  const where = { ...visibleEvents(ctx, view), id };
  return found(await ctx.db.calendarEvent.findFirst({ where, include: { overrides: true } }), 'event');
}

interface Repeat {
  rule: string | null;
  /** The last day on which the rule may start an occurrence, in Manila. */
  lastDay: string | null;
}

export interface EventView extends Details, ManilaTimes, Repeat {
  id: string;
  version: number;
  /** The occurrence that the details and times describe. Null when the event does not repeat. */
  occurrence: string | null;
  /** The series from its first occurrence. */
  series: Details & ManilaTimes & Repeat;
  zone: string;
  isPrivate: boolean;
  isMine: boolean;
  isTrashed: boolean;
  ownerName: string | null;
  client: { id: string; name: string } | null;
}

function repeatOf({ rule, ruleEnd, allDay, zone }: StoredSeries): Repeat {
  return { rule, lastDay: ruleEnd && changeZone(ruleEnd, allDay ? TIME_ZONE : zone, TIME_ZONE).slice(0, 10) };
}

/** The occurrence asked for, else the next, else the first. It also finds an event in the trash. */
export async function getEvent(ctx: Context, { id, occurrence }: GetEventInput): Promise<EventView> {
  const row = await ctx.db.calendarEvent.findFirst({
    where: { ...visibleEvents(ctx, 'any'), id },
    include: {
      overrides: true,
      owner: PERSON_REF,
      client: { select: { id: true, name: true, trashedAt: true } },
    },
  });
  const event = found(row, 'event');
  const { client, zone } = event;
  const shown =
    (occurrence ? findOccurrence(event, occurrence) : undefined) ??
    nextOccurrence(event, toWall(`${today(ctx.clock)}T00:00:00`)) ??
    firstOccurrence(event) ??
    plainOccurrence(event, toWall(event.start));
  return {
    id,
    version: event.version,
    ...detailsOf(shown),
    ...inManila(shown, zone),
    ...repeatOf(seriesFrom(event, shown.recurrenceId)),
    occurrence: repeats(event) || event.overrides.length > 0 ? shown.recurrenceId : null,
    series: { ...detailsOf(event), ...inManila(event, zone), ...repeatOf(event) },
    zone,
    isPrivate: event.isPrivate,
    isMine: event.ownerId === ctx.actor.id,
    isTrashed: event.trashedAt !== null,
    ownerName: event.owner && personRef(event.owner).name,
    client:
      client && !client.trashedAt && can(ctx.actor, 'crm:view') ? { id: client.id, name: client.name } : null,
  };
}
