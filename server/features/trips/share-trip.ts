import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { EmailTripInput } from '#shared/features/trips.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { can } from '#shared/permissions.ts';
import { joinParagraphs } from '#shared/text.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { mintClientLink } from '../client-links/links.ts';
import { requireClient } from '../clients/read-clients.ts';
import { AGENCY_OUTBOX, type Outbox } from '../mail/outbox.ts';
import { LINK_PLACEHOLDER } from '../mail/queue-email.ts';
import { getAgency } from '../settings/agency.ts';
import { requireTrip } from './read-trips.ts';
import { closeTripLinks, sharedTrip, TRIP_LINK } from './trip-link.ts';
import { datesOf, type WholeTrip } from './trip-view.ts';

async function requireShareable(ctx: Context, id: string): Promise<WholeTrip> {
  const trip = await requireTrip(ctx, id);
  if (trip.testUserId) throw new AppError('TEST_TRIP');
  if (trip.status === 'cancelled') throw wrongState('trip', trip.status, 'shared');
  if (trip.clientId) await requireClient(ctx, trip.clientId);
  return trip;
}

export function makeTripLink(ctx: Context, id: string): Promise<{ url: string }> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await requireShareable(ctx, id);
    await recordEvent(ctx, 'trip.link_shared', trip, { number: trip.number });
    return { url: await mintClientLink(ctx, TRIP_LINK, id) };
  });
}

export function revokeTripLinks(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const trip = await requireTrip(ctx, id);
    await closeTripLinks(ctx, id);
    await recordEvent(ctx, 'trip.link_revoked', trip, { number: trip.number });
  });
}

export function emailTrip(
  ctx: Context,
  { id, to, message, withLink }: EmailTripInput,
  outbox: Outbox = AGENCY_OUTBOX,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (!can(ctx.actor, 'emails:create')) throw new AppError('NOT_ALLOWED');
    const trip = await requireShareable(ctx, id);
    if (!(await outbox.isReady(ctx))) throw new AppError('MAIL_NOT_SET_UP');
    if (withLink && !(await getLinkSettings(ctx)).enabled) throw new AppError('CLIENT_LINKS_OFF');
    const paragraphs = [
      trip.client ? `Dear ${trip.client.name},` : 'Hello,',
      message,
      `Your itinerary for “${trip.name}” (${formatDates(datesOf(trip))}) is attached.`,
      withLink &&
        `This page always has the latest plan, and can add it to your calendar:\n${LINK_PLACEHOLDER}`,
      (await getAgency(ctx)).name,
    ];
    await outbox.queue(ctx, {
      audience: 'staff',
      to,
      clientId: trip.clientId,
      needs: ['operations:view'],
      subject: `Your itinerary: ${trip.name}`,
      body: joinParagraphs(paragraphs),
      attachment: { kind: 'itinerary', id },
      link: withLink ? { kind: TRIP_LINK.name, id } : undefined,
    });
    await recordEvent(ctx, 'trip.emailed', trip, { number: trip.number });
  });
}

interface Sharing {
  mayLink: boolean;
  /** A link is out, or is waiting in an email. */
  isShared: boolean;
}

export async function readSharing(ctx: Context, id: string): Promise<Sharing> {
  const { status, clientId } = await requireTrip(ctx, id);
  const isLive = status !== 'cancelled' && (await sharedTrip(ctx, id)) !== null;
  const links = await ctx.db.clientLink.count({ where: { recordId: id } });
  const waiting = await ctx.db.email.count({ where: { clientId, linkId: id, status: 'pending' } });
  return {
    mayLink: isLive && (await getLinkSettings(ctx)).enabled,
    isShared: links + waiting > 0,
  };
}
