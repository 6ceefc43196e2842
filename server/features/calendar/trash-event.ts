import { type Context, inTransaction } from '#server/platform/context.ts';
import { found, invalidField } from '#server/platform/errors.ts';
import type { RemoveEventInput, Scope } from '#shared/features/calendar.ts';
import { findOccurrence, firstOccurrence } from './expand.ts';
import { lockEvent } from './read-events.ts';
import type { Series, StoredSeries } from './series.ts';
import { seriesBefore } from './split-series.ts';
import { recordChange, reviseEvent } from './store-event.ts';

function setTrashed(ctx: Context, id: string, trashed: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const event = await lockEvent(ctx, id, 'any');
    if (trashed === (event.trashedAt !== null)) return;
    const now = ctx.clock.now();
    await ctx.db.calendarEvent.update({
      where: { id },
      data: { trashedAt: trashed ? now : null, updatedAt: now, version: { increment: 1 } },
    });
    await recordChange(ctx, trashed ? 'event.trashed' : 'event.restored', event);
  });
}

function trashEvent(ctx: Context, id: string): Promise<void> {
  return setTrashed(ctx, id, true);
}

export function restoreEvent(ctx: Context, id: string): Promise<void> {
  return setTrashed(ctx, id, false);
}

function whatIsLeft(series: StoredSeries, occurrence: string, scope: Scope): Series | null {
  found(findOccurrence(series, occurrence), 'occurrence');
  if (scope === 'following') return seriesBefore(series, occurrence);
  const rest = {
    ...series,
    exdates: [...series.exdates, occurrence],
    overrides: series.overrides.filter(({ recurrenceId }) => recurrenceId !== occurrence),
  };
  return firstOccurrence(rest) ? rest : null;
}

/** Removes one occurrence, or those from it on. An event with nothing left goes to the trash whole. */
export function removeEvent(ctx: Context, input: RemoveEventInput): Promise<{ trashed: boolean }> {
  const { id, occurrence, scope = occurrence ? 'this' : 'all' } = input;
  if (!occurrence && scope !== 'all') throw invalidField('occurrence', 'Say which occurrence');
  return inTransaction(ctx, async (ctx) => {
    const event = await lockEvent(ctx, id);
    const rest = occurrence && scope !== 'all' ? whatIsLeft(event, occurrence, scope) : null;
    if (rest) await reviseEvent(ctx, event, rest);
    else await trashEvent(ctx, id);
    return { trashed: !rest };
  });
}
