import type { Context } from '#server/platform/context.ts';
import { addDays, startOfManilaDay } from '#shared/days.ts';
import { MAX_PER_LAYER, MAX_PER_SERIES } from '#shared/features/calendar.ts';
import { linkTo } from '#shared/links.ts';
import type { CalendarItem, LayerItems } from './calendar-item.ts';
import { expand, type Window } from './expand.ts';
import { visibleEvents, type WholeEvent } from './read-events.ts';
import { inManila, type Occurrence, repeats } from './series.ts';

function eventItem(event: WholeEvent, occurrence: Occurrence): CalendarItem {
  const { id, version } = event;
  const { title, location, status, recurrenceId } = occurrence;
  const isSeries = repeats(event);
  return {
    layer: 'events',
    id,
    occurrence: isSeries ? recurrenceId : null,
    title,
    detail: location,
    status,
    link: linkTo.event(id) + (isSeries ? `?on=${recurrenceId}` : ''),
    version,
    ...inManila(occurrence, event.zone),
  };
}

export async function eventsLayer(ctx: Context, window: Window): Promise<LayerItems> {
  const events = await ctx.db.calendarEvent.findMany({
    where: {
      AND: [
        visibleEvents(ctx),
        { firstAt: { lt: startOfManilaDay(addDays(window.to, 1)) } },
        { OR: [{ lastAt: null }, { lastAt: { gte: startOfManilaDay(window.from) } }] },
      ],
    },
    include: { overrides: true },
    orderBy: [{ lastAt: 'asc' }, { id: 'asc' }],
    take: MAX_PER_LAYER + 1,
  });

  // Every event gets an equal share first, so that dense series cannot crowd out the others.
  const share = Math.max(1, Math.min(MAX_PER_SERIES, Math.floor(MAX_PER_LAYER / events.length)));
  const shares = events.map((event) => ({ event, ...expand(event, window, share) }));
  let spare = MAX_PER_LAYER - shares.reduce((total, { occurrences }) => total + occurrences.length, 0);
  for (const part of shares) {
    if (!part.capped || spare <= 0) continue;
    Object.assign(part, expand(part.event, window, Math.min(MAX_PER_SERIES, share + spare)));
    spare -= part.occurrences.length - share;
  }

  const items = shares.flatMap(({ event, occurrences }) => occurrences.map((one) => eventItem(event, one)));
  const notes = shares
    .filter(({ capped }) => capped)
    .map(
      ({ event, occurrences }) =>
        `“${event.title}” repeats too often to show in full: only the first ${occurrences.length} in these days are shown.`,
    );
  if (events.length > MAX_PER_LAYER)
    notes.unshift(`Only ${MAX_PER_LAYER.toLocaleString('en-PH')} events are shown at a time.`);
  return { items: items.slice(0, MAX_PER_LAYER), capped: notes.slice(0, 3) };
}
