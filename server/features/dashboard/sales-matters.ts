import type { UserContext } from '#server/platform/context.ts';
import { can, isAdmin } from '#shared/permissions.ts';
import { plural } from '#shared/text.ts';
import { bookingsIn, visibleBookings } from '../bookings/read-bookings.ts';
import { followUpsDue } from '../client-lists/smart-lists.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { expiringQuotes, visibleQuotes } from '../quotes/read-quotes.ts';
import type { Matter } from './matter.ts';

/** An agent answers for her own records; a manager for everyone's, which is no owner at all. */
export function answerableOwner({ actor }: UserContext): string | undefined {
  return isAdmin(actor) || actor.roles.includes('manager') ? undefined : actor.id;
}

const ownedBy = (ownerId: string | undefined): string => (ownerId ? `&ownerId=${ownerId}` : '');

export async function followUps(ctx: UserContext): Promise<Matter> {
  const ownerId = answerableOwner(ctx);
  const count = await ctx.db.client.count({ where: { ...visibleClients(), ...followUpsDue(ctx), ownerId } });
  return {
    kind: 'follow_ups',
    count,
    title: `${plural(count, 'follow-up')} due`,
    detail: ownerId ? 'Your clients to call today' : 'Across the whole team',
    to: `/clients?list=follow_up_due${ownerId ? '&owner=me' : ''}`,
  };
}

export async function quotesExpiring(ctx: UserContext): Promise<Matter> {
  const ownerId = answerableOwner(ctx);
  const count = await ctx.db.quote.count({
    where: { ...visibleQuotes(ctx), ...expiringQuotes(ctx), ownerId },
  });
  return {
    kind: 'expiring_quotes',
    count,
    title: `${plural(count, 'quote')} about to expire`,
    detail: 'Three days or fewer to get an answer',
    to: `/quotes?status=expiring${ownedBy(ownerId)}`,
  };
}

export async function unbilledBookings(ctx: UserContext): Promise<Matter> {
  const ownerId = can(ctx.actor, 'finance:create') ? undefined : ctx.actor.id;
  const count = await ctx.db.booking.count({
    where: { ...visibleBookings(ctx), ...bookingsIn(ctx, 'unbilled'), ownerId },
  });
  return {
    kind: 'unbilled_bookings',
    count,
    title: `${plural(count, 'booking')} to invoice`,
    detail: 'Sold, and not yet billed',
    to: `/bookings?view=unbilled${ownedBy(ownerId)}`,
  };
}
