import { type GoogleEvent, wasRefused } from '#server/integrations/google-calendar.ts';
import { later } from '#server/platform/clock.ts';
import { inTransaction } from '#server/platform/context.ts';
import { DAY_MS } from '#shared/days.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { noteProblem } from './note-problem.ts';
import { BIRTHDAY_PREFIX, eventIdIn, isBirthdayId } from './google-ids.ts';
import { isDeleted } from './read-copy.ts';
import { DAYS_BACK, type Run } from './run.ts';
import { takeEvent } from './take-event.ts';

type Listed = GoogleEvent & { id: string };

const NOT_APPOINTMENTS = ['birthday', 'workingLocation'];

const seriesIdOf = ({ id, recurringEventId }: Listed): string => recurringEventId ?? id;

/** Leaves out what is deleted or long past, and the copies of events that this person already sees in Lakbay. */
async function worthTaking(ctx: Run, items: Listed[]): Promise<Listed[]> {
  const ids = items.flatMap((item) => eventIdIn(seriesIdOf(item)) ?? []);
  const seen = await ctx.db.calendarEvent.findMany({
    where: { ...visibleEvents(ctx, 'any'), id: { in: ids } },
    select: { id: true },
  });
  const since = later(ctx.clock, -DAYS_BACK * DAY_MS).getTime();
  return items.filter((item) => {
    const isPast = !item.recurrence?.length && Date.parse(item.end?.dateTime ?? item.end?.date ?? '') < since;
    const isSeen = seen.some(({ id }) => id === eventIdIn(seriesIdOf(item)));
    return !isDeleted(item) && !isPast && !isSeen && !NOT_APPOINTMENTS.includes(item.eventType ?? '');
  });
}

/** Marks what has changed, and takes in new single events, which need no further request. It is safe to repeat. */
async function notePage(ctx: Run, page: GoogleEvent[]): Promise<void> {
  const calendarId = ctx.calendar.id;
  const items = page.filter((item): item is Listed => Boolean(item.id) && !isBirthdayId(item.id ?? ''));
  const among = (ids: string[]): { where: { calendarId: string; googleId: { in: string[] } } } => ({
    where: { calendarId, googleId: { in: ids } },
  });
  const rows = await ctx.db.googleEventLink.findMany(
    among(items.flatMap((item) => [item.id, seriesIdOf(item)])),
  );
  const links = new Map(rows.map((link) => [link.googleId, link]));

  const changed: string[] = [];
  const same: string[] = [];
  const unknown: Listed[] = [];
  for (const item of items) {
    const link = links.get(item.id) ?? links.get(seriesIdOf(item));
    if (!link) unknown.push(item);
    else if (link.isRemoved && isDeleted(item)) continue;
    else if (link.googleId !== item.id || !item.etag || link.etag !== item.etag) changed.push(link.googleId);
    else if (!item.recurrence?.length) same.push(link.googleId);
  }
  await ctx.db.googleEventLink.updateMany({ ...among(same), data: { isStale: false } });
  await ctx.db.googleEventLink.updateMany({ ...among(changed), data: { isStale: true } });

  const fresh = await worthTaking(ctx, unknown);
  const data = fresh.map(({ id }) => ({ calendarId, googleId: id, isStale: true }));
  await ctx.db.googleEventLink.createMany({ data, skipDuplicates: true });
  for (const main of new Map(fresh.map((item) => [item.id, item])).values()) {
    if (main.recurrence?.length || main.recurringEventId) continue;
    const link = { calendarId, googleId: main.id };
    await noteProblem(ctx, link, () => takeEvent(ctx, link, { main, exceptions: [] }));
  }
}

/** Every pair is doubted until the new listing, or Google itself, says what became of it. */
function startAfresh(ctx: Run): Promise<void> {
  const { id } = ctx.calendar;
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.googleCalendar.update({ where: { id }, data: { syncToken: null, pageToken: null } });
    await ctx.db.googleEventLink.updateMany({
      where: { calendarId: id, isRemoved: false, NOT: { googleId: { startsWith: BIRTHDAY_PREFIX } } },
      data: { isStale: true },
    });
  });
}

/** Reads what has changed in Google, keeping its place after each page. */
export async function pull(ctx: Run): Promise<void> {
  let { syncToken, pageToken } = ctx.calendar;
  for (;;) {
    const page = await ctx.remote
      .list({ syncToken: syncToken ?? undefined, pageToken: pageToken ?? undefined })
      .catch((error: unknown) => {
        if ((syncToken || pageToken) && wasRefused(error, 400, 410)) return null;
        throw error;
      });
    if (!page) {
      await startAfresh(ctx);
      syncToken = pageToken = null;
      continue;
    }
    await notePage(ctx, page.items ?? []);
    syncToken = page.nextSyncToken ?? syncToken;
    pageToken = page.nextPageToken ?? null;
    await ctx.db.googleCalendar.update({ where: { id: ctx.calendar.id }, data: { syncToken, pageToken } });
    if (!pageToken) return;
  }
}
