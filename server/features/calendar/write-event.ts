import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import type { CalendarEvent } from '#server/platform/generated/client.ts';
import { TIME_ZONE } from '#shared/days.ts';
import type { CreateEventInput, UpdateEventInput } from '#shared/features/calendar.ts';
import { can } from '#shared/permissions.ts';
import { readUntil, toWall } from '#shared/recurrence-rule.ts';
import { requireClient } from '../clients/read-clients.ts';
import { editedTimes, typedTimes } from './event-times.ts';
import { findOccurrence } from './expand.ts';
import { moveSeries, restartSeries } from './move-series.ts';
import { type EventView, getEvent, lockEvent } from './read-events.ts';
import {
  type Details,
  type Occurrence,
  plainOccurrence,
  repeats,
  ruleEndingAt,
  ruleOf,
  type Series,
  type StoredSeries,
} from './series.ts';
import { seriesBefore, seriesFrom } from './split-series.ts';
import { addEvent, reviseEvent, type Sharing } from './store-event.ts';

async function checkSharing(
  ctx: Context,
  { clientId, isPrivate }: Sharing,
  event?: CalendarEvent,
): Promise<void> {
  if (clientId && clientId !== event?.clientId) {
    if (!can(ctx.actor, 'crm:view')) throw new AppError('NOT_FOUND', { record: 'client' }, 'clientId');
    await requireClient(ctx, clientId);
  }
  if (isPrivate && event && event.ownerId !== ctx.actor.id)
    throw invalidField('isPrivate', 'Only the person who made an event can make it private');
}

function withRule(series: Series, text: string | null): Series {
  const rule = ruleOf({ rule: text });
  if (!rule) return { ...series, rule: null, exdates: [], rdates: [], overrides: [] };
  if (rule.until?.length !== 8) return { ...series, rule: text };
  const last = readUntil(rule.until);
  if (last < toWall(series.start))
    throw invalidField('rule', 'The repeat cannot end before the event starts');
  // iCalendar wants a moment, not a day, at the end of a series that has times.
  return {
    ...series,
    rule: rule.count ? text : ruleEndingAt(rule, Math.min(last, toWall('2199-12-31T23:59:59')), series),
  };
}

function editedDetails(was: Details, input: Partial<Details>): Details {
  const {
    title = was.title,
    description = was.description,
    location = was.location,
    status = was.status,
  } = input;
  return { title, description, location, status };
}

export function createEvent(ctx: Context, input: CreateEventInput): Promise<EventView> {
  const details = editedDetails({ title: '', description: null, location: null, status: 'confirmed' }, input);
  const once = {
    ...details,
    ...typedTimes(input, TIME_ZONE),
    zone: TIME_ZONE,
    rule: null,
    exdates: [],
    rdates: [],
    overrides: [],
  };
  return inTransaction(ctx, async (ctx) => {
    await checkSharing(ctx, input);
    const { id } = await addEvent(ctx, withRule(once, input.rule ?? null), input);
    return getEvent(ctx, { id, occurrence: once.start });
  });
}

/** An edit of one occurrence, carried to its whole series. What another occurrence says for itself stays. */
function editSeries(
  series: StoredSeries,
  edited: Occurrence,
  input: UpdateEventInput,
): { series: Series; occurrence: string } {
  const times = editedTimes(edited, series.zone, input);
  const keepsRule = input.rule === undefined;
  const changed = (['title', 'description', 'location', 'status'] as const).filter(
    (field) => input[field] !== undefined && input[field] !== edited[field],
  );
  const changes = (fields: typeof changed): Partial<Details> =>
    Object.fromEntries(fields.map((field) => [field, input[field]]));
  const overrides = series.overrides.map((override) => ({
    ...override,
    ...changes(changed.filter((field) => override === edited || override[field] === series[field])),
  }));
  const reworded = { ...series, ...changes(changed), overrides };
  const restarted =
    times && input.rule && edited.recurrenceId === series.start
      ? restartSeries(reworded, times, ruleOf({ rule: input.rule }))
      : null;
  const moved = restarted ?? (times ? moveSeries(reworded, edited.recurrenceId, times, keepsRule) : reworded);
  return {
    series: keepsRule ? moved : withRule(moved, input.rule ?? null),
    occurrence: times?.start ?? edited.recurrenceId,
  };
}

/** A field that is left out stays as it was. "This and following" ends the series and returns a new one. */
export function updateEvent(ctx: Context, input: UpdateEventInput): Promise<EventView> {
  const { id, occurrence, scope = occurrence ? 'this' : 'all' } = input;
  return inTransaction(ctx, async (ctx) => {
    const event = await lockEvent(ctx, id);
    if (event.version !== input.version) throw new AppError('STALE_VERSION', { record: 'event' });
    if (!occurrence && scope !== 'all') throw invalidField('occurrence', 'Say which occurrence');
    await checkSharing(ctx, input, event);
    const edited = occurrence
      ? found(findOccurrence(event, occurrence), 'occurrence')
      : plainOccurrence(event, toWall(event.start));

    if (scope === 'this' && (repeats(event) || event.overrides.length > 0)) {
      if (input.rule !== undefined) throw invalidField('rule', 'One occurrence cannot repeat in its own way');
      const override = {
        ...edited,
        ...editedDetails(edited, input),
        ...editedTimes(edited, event.zone, input),
      };
      const overrides = [...event.overrides.filter((other) => other !== edited), override];
      await reviseEvent(ctx, event, { ...event, overrides }, input);
      return getEvent(ctx, { id, occurrence });
    }

    const head = scope === 'following' && seriesBefore(event, edited.recurrenceId);
    const result = editSeries(head ? seriesFrom(event, edited.recurrenceId) : event, edited, input);
    const { clientId = event.clientId, isPrivate = event.isPrivate } = input;
    if (head) await reviseEvent(ctx, event, head);
    const saved = head
      ? await addEvent(ctx, result.series, { clientId, isPrivate, ownerId: event.ownerId })
      : await reviseEvent(ctx, event, result.series, input);
    return getEvent(ctx, { id: saved.id, occurrence: result.occurrence });
  });
}
