import { randomUUID } from 'node:crypto';
import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { type EventType, recordEvent } from '#server/platform/events.ts';
import type { CalendarEvent } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import { DAY_MS } from '#shared/days.ts';
import { MAX_EXCEPTIONS } from '#shared/features/calendar.ts';
import { toWall, writeRule } from '#shared/recurrence-rule.ts';
import { END_OF_TIME } from './rule-times.ts';
import { detailsOf, findRuleEnd, lengthOf, ruleOf, type Series } from './series.ts';

export type Sharing = Partial<Pick<CalendarEvent, 'clientId' | 'isPrivate'>>;
type Columns = Omit<Series, 'overrides'> &
  Pick<CalendarEvent, 'ruleEnd' | 'firstAt' | 'lastAt' | 'searchText'>;

const withinOurYears = (ms: number): Date =>
  new Date(Math.min(Math.max(ms, toWall('1900-01-01T00:00:00')), END_OF_TIME - DAY_MS));

function eventColumns(series: Series): Columns {
  const { allDay, start, end, zone, overrides } = series;
  const exdates = [...new Set(series.exdates)].toSorted();
  const rdates = [...new Set(series.rdates)].toSorted();
  if ([exdates, rdates, overrides].some(({ length }) => length > MAX_EXCEPTIONS))
    throw new AppError('TOO_MANY_EXCEPTIONS', { limit: MAX_EXCEPTIONS });

  const rule = ruleOf(series);
  const ruleEnd = findRuleEnd(series);
  const starts = [start, ruleEnd ?? start, ...rdates].map(toWall);
  const first = Math.min(...starts, ...overrides.map((override) => toWall(override.start)));
  const last = Math.max(
    Math.max(...starts) + lengthOf(series),
    ...overrides.map((override) => toWall(override.end)),
  );
  const words = [series, ...overrides].flatMap(({ title, location, description }) => [
    title,
    location,
    description,
  ]);
  return {
    ...detailsOf(series),
    allDay,
    start,
    end,
    zone,
    exdates,
    rdates,
    rule: rule && writeRule(rule),
    ruleEnd,
    // A day to spare covers every zone.
    firstAt: withinOurYears(first - DAY_MS),
    lastAt: rule && !ruleEnd ? null : withinOurYears(last + DAY_MS),
    searchText: searchText(...new Set(words)),
  };
}

async function addOverrides(ctx: Context, eventId: string, { overrides }: Series): Promise<void> {
  if (overrides.length === 0) return;
  const data = overrides.map(({ recurrenceId, allDay, start, end, ...details }) => ({
    ...detailsOf(details),
    eventId,
    recurrenceId,
    allDay,
    start,
    end,
  }));
  await ctx.db.calendarOverride.createMany({ data, skipDuplicates: true });
}

/** A private event leaves its title and its client out of the log, which others read. */
export function recordChange(
  ctx: Context,
  type: EventType,
  event: CalendarEvent,
  data: Prisma.InputJsonObject = {},
): Promise<void> {
  return event.isPrivate
    ? recordEvent(ctx, type, { id: event.id })
    : recordEvent(ctx, type, event, { title: event.title, ...data });
}

/** Stores a series whose texts, times, zone and rule the caller has checked. It belongs to the actor unless told otherwise. */
export function addEvent(
  ctx: Context,
  series: Series,
  extras: Sharing & Partial<Pick<CalendarEvent, 'uid' | 'ownerId' | 'isBirthday'>> = {},
): Promise<CalendarEvent> {
  const columns = eventColumns(series);
  const { uid = `${randomUUID()}@lakbay`, ownerId = ctx.actor.id, clientId, isPrivate, isBirthday } = extras;
  return inTransaction(ctx, async (ctx) => {
    const now = ctx.clock.now();
    const event = await ctx.db.calendarEvent.create({
      data: { ...columns, uid, ownerId, clientId, isPrivate, isBirthday, createdAt: now, updatedAt: now },
    });
    await addOverrides(ctx, event.id, series);
    await recordChange(ctx, 'event.created', event);
    return event;
  });
}

/** Replaces an event's whole series, unless somebody has changed it since `version`. */
export function reviseEvent(
  ctx: Context,
  { id, version }: Pick<CalendarEvent, 'id' | 'version'>,
  series: Series,
  { clientId, isPrivate }: Sharing = {},
): Promise<CalendarEvent> {
  const columns = eventColumns(series);
  return inTransaction(ctx, async (ctx) => {
    const [event] = await ctx.db.calendarEvent.updateManyAndReturn({
      where: { id, version },
      data: { ...columns, clientId, isPrivate, version: { increment: 1 }, updatedAt: ctx.clock.now() },
    });
    if (!event) throw new AppError('STALE_VERSION', { record: 'event' });
    await ctx.db.calendarOverride.deleteMany({ where: { eventId: id } });
    await addOverrides(ctx, id, series);
    await recordChange(ctx, 'event.updated', event);
    return event;
  });
}
