import { inTransaction } from '#server/platform/context.ts';
import { addEvent } from '../calendar/store-event.ts';
import { partsOf } from './parts.ts';
import { type Copy, isDeleted, readCopy, withExceptions } from './read-copy.ts';
import { dropLink, type LinkKey, type Run, saveLink } from './run.ts';

/** Brings in an event that Lakbay has not met, for its owner's eyes only. */
export function takeEvent(ctx: Run, link: LinkKey, copy: Copy): Promise<void> {
  const series = readCopy(copy);
  const { etag, iCalUID, recurringEventId } = copy.main;
  const ownerId = ctx.actor.id;
  const uid = (!recurringEventId && iCalUID?.slice(0, 255)) || `${link.googleId.slice(0, 240)}@google.com`;

  return inTransaction(ctx, async (ctx) => {
    const twin = await ctx.db.calendarEvent.findUnique({
      where: { ownerId_uid: { ownerId, uid } },
      include: { overrides: true },
    });
    if (
      twin &&
      !(await ctx.db.googleEventLink.count({ where: { eventId: twin.id, calendarId: link.calendarId } }))
    ) {
      // It came in earlier in a calendar file. Whatever differs counts as edited in Google since.
      const { id: eventId, version, trashedAt } = twin;
      const isRemoved = trashedAt !== null;
      return saveLink(ctx, link, { eventId, version, isRemoved, agreed: partsOf(twin), isStale: true });
    }
    const { id, version } = await addEvent(ctx, series, { uid: twin ? undefined : uid, isPrivate: true });
    await saveLink(ctx, link, {
      eventId: id,
      version,
      agreed: partsOf(series),
      etag,
      isStale: false,
      problem: null,
    });
  });
}

export async function fetchNewEvent(ctx: Run, link: LinkKey): Promise<void> {
  const main = await ctx.remote.get(link.googleId);
  if (!main || isDeleted(main)) return dropLink(ctx, link);
  // One date of a series is an event of its own only for a guest who was asked to no other.
  if (main.recurringEventId && (await ctx.remote.get(main.recurringEventId))) return dropLink(ctx, link);
  await takeEvent(ctx, link, await withExceptions(ctx.remote, main));
}
