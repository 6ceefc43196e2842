import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { UNSUBSCRIBE_PAGE } from '#shared/features/email-templates.ts';
import { followClientLink, type LinkKind, mintClientLink } from '../client-links/links.ts';
import { type AgencyView, getAgency } from '../settings/agency.ts';
import { addressHash, isSuppressed } from './suppression.ts';

/** Its record is the email that carried it. */
const UNSUBSCRIBE_LINK: LinkKind = { name: 'unsubscribe', page: UNSUBSCRIBE_PAGE, alwaysOn: true };

interface Subscription {
  agency: Pick<AgencyView, 'name' | 'logoUrl' | 'phone' | 'email'>;
  address: string;
  isUnsubscribed: boolean;
}

interface Reader {
  emailId: string;
  address: string;
  clientId: string | null;
}

/** The link for an email's foot, and the headers of RFC 8058. Call it at the moment of sending. */
export async function mintUnsubscribe(
  ctx: Context,
  emailId: string,
): Promise<{ url: string; headers: Record<string, string> }> {
  const url = await mintClientLink(ctx, UNSUBSCRIBE_LINK, emailId);
  return {
    url,
    headers: { 'List-Unsubscribe': `<${url}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' },
  };
}

function findReader(ctx: RequestContext, token: string): Promise<Reader> {
  return followClientLink(ctx, UNSUBSCRIBE_LINK, token, async (id) => {
    const email = await ctx.db.email.findUnique({ where: { id }, select: { to: true, clientId: true } });
    return email?.to[0]
      ? { emailId: id, address: email.to[0].toLowerCase(), clientId: email.clientId }
      : null;
  });
}

async function subscriptionOf(ctx: Context, { address }: Reader): Promise<Subscription> {
  const { name, logoUrl, phone, email } = await getAgency(ctx);
  return {
    agency: { name, logoUrl, phone, email },
    address,
    isUnsubscribed: await isSuppressed(ctx, address),
  };
}

async function setConsent(
  ctx: Context,
  { emailId }: Reader,
  who: Prisma.ClientWhereInput,
  marketingConsent: 'opted_in' | 'opted_out',
): Promise<void> {
  const clients = await ctx.db.client.updateManyAndReturn({
    where: { ...who, erasedAt: null, mergedIntoId: null, marketingConsent: { not: marketingConsent } },
    data: { marketingConsent, consentChangedAt: ctx.clock.now(), version: { increment: 1 } },
    select: { id: true },
  });
  const type = marketingConsent === 'opted_out' ? 'client.unsubscribed' : 'client.resubscribed';
  for (const { id } of clients) await recordEvent(ctx, type, { id, clientId: id }, { emailId });
}

/** Changes nothing, since mail scanners open every link. */
export async function openSubscription(ctx: RequestContext, token: string): Promise<Subscription> {
  return subscriptionOf(ctx, await findReader(ctx, token));
}

/** Suppresses the address, and opts out everyone who shares it. */
export async function unsubscribe(ctx: RequestContext, token: string): Promise<Subscription> {
  const reader = await findReader(ctx, token);
  const { address, clientId } = reader;
  return inTransaction(ctx, async (ctx) => {
    const data = { addressHash: addressHash(address), createdAt: ctx.clock.now() };
    await ctx.db.suppression.createMany({ data, skipDuplicates: true });
    const who = { OR: [{ email: address }, ...(clientId ? [{ id: clientId }] : [])] };
    await setConsent(ctx, reader, who, 'opted_out');
    return subscriptionOf(ctx, reader);
  });
}

/** Only the reader can lift a suppression. It opts in the client who was written to, and nobody else. */
export async function resubscribe(ctx: RequestContext, token: string): Promise<Subscription> {
  const reader = await findReader(ctx, token);
  const { address, clientId } = reader;
  return inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.suppression.deleteMany({ where: { addressHash: addressHash(address) } });
    if (count > 0 && clientId) await setConsent(ctx, reader, { id: clientId, email: address }, 'opted_in');
    return subscriptionOf(ctx, reader);
  });
}
