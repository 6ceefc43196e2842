import type { RemoteCalendar } from '#server/integrations/google-calendar.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { GoogleCalendar, GoogleEventLink } from '#server/platform/generated/client.ts';

/** One turn of syncing one calendar. It acts as the calendar's owner. */
export interface Run extends UserContext {
  calendar: GoogleCalendar;
  remote: RemoteCalendar;
}

export type LinkKey = Pick<GoogleEventLink, 'calendarId' | 'googleId'>;

/** An event that ended longer ago than this is not copied either way. */
export const DAYS_BACK = 90;

export async function saveLink(
  ctx: Context,
  { calendarId, googleId }: LinkKey,
  data: Prisma.GoogleEventLinkUncheckedUpdateManyInput,
): Promise<void> {
  await ctx.db.googleEventLink.updateMany({ where: { calendarId, googleId }, data });
}

export async function dropLink(ctx: Context, { calendarId, googleId }: LinkKey): Promise<void> {
  await ctx.db.googleEventLink.deleteMany({ where: { calendarId, googleId } });
}
