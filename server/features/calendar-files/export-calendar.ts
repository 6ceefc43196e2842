import { today } from '#server/platform/clock.ts';
import { publicUrl } from '#server/platform/config.ts';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { type CalendarEntry, type CalendarItem, writeCalendar } from '#server/platform/ical.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { addDays, dateToDay, type Day, daySpan, dayToDate, startOfManilaDay } from '#shared/days.ts';
import { LAYER_PERMISSIONS, type Layer } from '#shared/features/calendar.ts';
import { linkTo } from '#shared/links.ts';
import { can } from '#shared/permissions.ts';
import type { Window } from '../calendar/expand.ts';
import { holidaysLayer, paymentsLayer } from '../calendar/layers.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { type Details, detailsOf, inManila, type Times } from '../calendar/series.ts';
import { getAgency } from '../settings/agency.ts';
import { OPEN_TASKS, visibleTasks } from '../tasks/read-tasks.ts';
import { visibleTrips } from '../trips/read-trips.ts';
import { LAYER_UID_ENDING } from './judge-import.ts';
import { portableRule } from './portable-rule.ts';

const DAYS = { back: 90, ahead: 730 };

function entryOf(event: Details & Times, zone: string): CalendarEntry {
  if (!event.allDay) return { ...detailsOf(event), when: { zone, start: event.start, end: event.end } };
  const { startDate, endDate } = inManila(event, zone);
  return { ...detailsOf(event), when: { firstDay: startDate, lastDay: endDate } };
}

async function events(ctx: UserContext, since?: Day): Promise<CalendarItem[]> {
  const recent = since ? { OR: [{ lastAt: null }, { lastAt: { gte: startOfManilaDay(since) } }] } : {};
  const rows = await ctx.db.calendarEvent.findMany({
    where: { AND: [visibleEvents(ctx), recent] },
    include: { overrides: { orderBy: { recurrenceId: 'asc' } } },
    orderBy: { id: 'asc' },
  });
  return rows.map((event) => {
    const { uid, isPrivate, updatedAt, zone, exdates, rdates } = event;
    const overrides = event.overrides.map((one) => ({
      ...entryOf(one, zone),
      recurrenceId: one.recurrenceId,
    }));
    return {
      ...entryOf(event, zone),
      uid,
      isPrivate,
      updatedAt,
      series: { rule: portableRule(event), exdates, rdates, overrides },
    };
  });
}

const oneDay = (day: Day): CalendarEntry['when'] => ({ firstDay: day, lastDay: day });

/** Each gives a key of its own as `uid`, and a path as `url`. */
const LAYERS = {
  async trips(ctx, { from }) {
    const trips = await ctx.db.trip.findMany({
      where: {
        AND: [visibleTrips(ctx), { status: { not: 'cancelled' }, endDate: { gte: dayToDate(from) } }],
      },
      select: { id: true, name: true, destination: true, startDate: true, endDate: true },
    });
    return trips.map(({ id, name, destination, startDate, endDate }) => ({
      uid: id,
      title: name,
      location: destination,
      when: { firstDay: dateToDay(startDate), lastDay: dateToDay(endDate) },
      url: linkTo.trip(id),
    }));
  },
  async tasks(ctx, window) {
    const tasks = await ctx.db.task.findMany({
      where: { AND: [visibleTasks(ctx), OPEN_TASKS, { assigneeId: ctx.actor.id, dueDate: daySpan(window) }] },
      select: { id: true, title: true, dueDate: true },
    });
    return tasks.map(({ id, title, dueDate }) => ({
      uid: id,
      title: `Task: ${title}`,
      when: oneDay(dateToDay(dueDate) ?? window.from),
      url: linkTo.task(id),
    }));
  },
  async payments(ctx, window) {
    // The layer's own title has the amount, which must not leave Lakbay this way.
    return (await paymentsLayer(ctx, window)).items.map(({ id, occurrence, detail, startDate }) => ({
      uid: `${id}-${occurrence}`,
      title: `Payment due: ${detail}`,
      when: oneDay(startDate),
      url: linkTo.invoice(id),
    }));
  },
  async holidays(ctx, window) {
    return (await holidaysLayer(ctx, window)).items.map(({ title, detail, startDate }) => ({
      uid: `${startDate}-${sha256(title).slice(0, 8)}`,
      title,
      description: detail,
      when: oneDay(startDate),
    }));
  },
} satisfies Partial<Record<Layer, (ctx: UserContext, window: Window) => Promise<CalendarItem[]>>>;

/** What this person may see of the calendar, without amounts. A feed leaves out events that ended long ago. */
export async function calendarOf(ctx: UserContext, use: 'file' | 'feed'): Promise<string> {
  const window = { from: addDays(today(ctx.clock), -DAYS.back), to: addDays(today(ctx.clock), DAYS.ahead) };
  let items = await events(ctx, use === 'feed' ? window.from : undefined);
  for (const layer of Object.keys(LAYERS) as (keyof typeof LAYERS)[]) {
    if (!can(ctx.actor, 'operations:view') || !can(ctx.actor, LAYER_PERMISSIONS[layer])) continue;
    const own: CalendarItem[] = await LAYERS[layer](ctx, window);
    items = items.concat(
      own.map(({ uid, url, ...item }) => ({
        ...item,
        uid: `${layer}-${uid}${LAYER_UID_ENDING}`,
        url: url && publicUrl(ctx.config) + url,
      })),
    );
  }
  return writeCalendar((await getAgency(ctx)).name, items, ctx.clock.now());
}

export async function exportCalendar(ctx: UserContext): Promise<string> {
  const calendar = await calendarOf(ctx, 'file');
  await inTransaction(ctx, (ctx) => recordEvent(ctx, 'user.calendar_exported', { id: ctx.actor.id }));
  return calendar;
}
