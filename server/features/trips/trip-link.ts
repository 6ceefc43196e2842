import { type Context, VISITOR } from '#server/platform/context.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { TRIP_LINK_PAGE } from '#shared/features/trips.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { followClientLink, type LinkKind, mintClientLink, revokeClientLinks } from '../client-links/links.ts';
import type { LinkMaker } from '../mail/queue-email.ts';
import { visibleTrips } from './read-trips.ts';
import { TRIP_INCLUDE, type WholeTrip } from './trip-view.ts';

export const TRIP_LINK: LinkKind = { name: 'trip', page: TRIP_LINK_PAGE };

/** The trip, for as long as a client may be shown it. A cancelled one stays, so that its page can say so. */
export function sharedTrip(ctx: Context, id: string): Promise<WholeTrip | null> {
  return ctx.db.trip.findFirst({
    where: { ...visibleTrips({ ...ctx, actor: VISITOR }), id },
    include: TRIP_INCLUDE,
  });
}

export function followTripLink(ctx: RequestContext, token: string): Promise<WholeTrip> {
  return followClientLink(ctx, TRIP_LINK, token, (id) => sharedTrip(ctx, id));
}

export const mintTripLink: LinkMaker = async (ctx, id) => {
  const isAlive = (await getLinkSettings(ctx)).enabled && (await sharedTrip(ctx, id));
  return isAlive ? mintClientLink(ctx, TRIP_LINK, id) : null;
};

/** Also those in emails that have not gone out yet. */
export async function closeTripLinks(ctx: Context, id: string): Promise<void> {
  await ctx.db.email.updateMany({
    where: { linkKind: TRIP_LINK.name, linkId: id, status: 'pending' },
    data: { status: 'expired', problem: 'Its link was revoked before it could go.' },
  });
  await revokeClientLinks(ctx, id);
}
