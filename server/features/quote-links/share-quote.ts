import { type Context, inTransaction, testFlag } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatDay } from '#shared/days.ts';
import type { EmailQuoteInput } from '#shared/features/quote-links.ts';
import { can } from '#shared/permissions.ts';
import { joinParagraphs } from '#shared/text.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { mintClientLink, revokeClientLinks } from '../client-links/links.ts';
import { requireClient } from '../clients/read-clients.ts';
import { AGENCY_OUTBOX, type Outbox } from '../mail/outbox.ts';
import { LINK_PLACEHOLDER } from '../mail/queue-email.ts';
import { type Offer, readOffer, sendQuote } from '../quotes/offer.ts';
import { requireQuote } from '../quotes/read-quotes.ts';
import { getAgency } from '../settings/agency.ts';
import { QUOTE_LINK } from './quote-link.ts';

async function obstacleToSharing(ctx: Context): Promise<AppError | null> {
  if (!(await getLinkSettings(ctx)).enabled) return new AppError('CLIENT_LINKS_OFF');
  return testFlag(ctx) ? new AppError('TEST_QUOTE') : null;
}

/** A draft is sent by being shared, so that what the client reads can no longer change. */
async function putOnOffer(ctx: Context, id: string): Promise<{ offer: Offer; linkId: string }> {
  const obstacle = await obstacleToSharing(ctx);
  if (obstacle) throw obstacle;
  await sendQuote(ctx, id);
  const offer = await readOffer(ctx, id);
  await requireClient(ctx, offer.clientId);
  if (offer.status === 'expired') throw wrongState('quote', offer.status, 'shared');
  await recordEvent(ctx, 'quote.link_shared', offer, { number: offer.number });
  return { offer, linkId: found(offer.options[0], 'option').id };
}

export function makeQuoteLink(ctx: Context, id: string): Promise<{ url: string }> {
  return inTransaction(ctx, async (ctx) => ({
    url: await mintClientLink(ctx, QUOTE_LINK, (await putOnOffer(ctx, id)).linkId),
  }));
}

export function emailQuoteLink(
  ctx: Context,
  { id, to, message }: EmailQuoteInput,
  outbox: Outbox = AGENCY_OUTBOX,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (!can(ctx.actor, 'emails:create')) throw new AppError('NOT_ALLOWED');
    if (!(await outbox.isReady(ctx))) throw new AppError('MAIL_NOT_SET_UP');
    const { offer, linkId } = await putOnOffer(ctx, id);
    const { clientId, number, title, validUntil } = offer;
    const isOpen = offer.status === 'pending';
    const paragraphs = [
      `Dear ${offer.clientName},`,
      message,
      `Here is your quotation for “${title}” (${number}). You can read it${isOpen ? ', accept it' : ''} and download a copy at:`,
      LINK_PLACEHOLDER,
      isOpen && validUntil && `It is valid until ${formatDay(validUntil)}.`,
      isOpen && 'Anyone who has this link can accept it, so please share it with care.',
      (await getAgency(ctx)).name,
    ];
    await outbox.queue(ctx, {
      audience: 'staff',
      to,
      clientId,
      subject: `Your quotation: ${title}`,
      body: joinParagraphs(paragraphs),
      link: { kind: QUOTE_LINK.name, id: linkId },
    });
  });
}

/** Closes every link to a quote, with those in emails that have not gone out yet. */
export function revokeQuoteLinks(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const quote = await requireQuote(ctx, id);
    const ids = quote.options.map((option) => option.id);
    await ctx.db.email.updateMany({
      where: { linkKind: QUOTE_LINK.name, linkId: { in: ids }, status: 'pending' },
      data: { status: 'expired', problem: 'Its link was revoked before it could go.' },
    });
    await revokeClientLinks(ctx, ...ids);
    await recordEvent(ctx, 'quote.link_revoked', quote, { number: quote.number });
  });
}

interface Sharing {
  mayShare: boolean;
  /** A link is out, or is waiting in an email. */
  isShared: boolean;
}

export async function readSharing(ctx: Context, id: string): Promise<Sharing> {
  const { status, clientId, options } = await readOffer(ctx, id);
  const ids = { in: options.map((option) => option.id) };
  const client = await ctx.db.client.findFirst({ where: { id: clientId, trashedAt: null } });
  const isLive = client !== null && status !== 'declined' && status !== 'expired';
  const mayShare = isLive && !(await obstacleToSharing(ctx));
  const links = await ctx.db.clientLink.count({ where: { recordId: ids } });
  const waiting = await ctx.db.email.count({ where: { clientId, linkId: ids, status: 'pending' } });
  return {
    mayShare,
    isShared: isLive && links + waiting > 0,
  };
}
