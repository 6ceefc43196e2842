import type { Context } from '#server/platform/context.ts';
import { formatMoney } from '#shared/currency.ts';
import { can } from '#shared/permissions.ts';
import { plural } from '#shared/text.ts';
import { journalFigures } from '../books/figures.ts';

const MAX_NAMED = 3;

function named(kind: string, records: { number: string }[], state: string): string[] {
  if (records.length === 0) return [];
  const numbers = records.slice(0, MAX_NAMED).map(({ number }) => number);
  const more = records.length > MAX_NAMED ? ` and ${records.length - MAX_NAMED} more` : '';
  return [
    `${kind}${records.length > 1 ? 's' : ''} ${numbers.join(', ')}${more} ${records.length > 1 ? 'are' : 'is'} ${state}`,
  ];
}

/** Why a client can be neither trashed nor erased yet, as one phrase. Null when nothing is open. */
export async function openBusiness(ctx: Context, clientId: string): Promise<string | null> {
  const { db } = ctx;
  const numbers = { select: { number: true }, orderBy: { number: 'asc' } } as const;
  const real = { clientId, testUserId: null };
  const bookings = await db.booking.findMany({
    where: { ...real, status: { in: ['pending', 'confirmed'] } },
    ...numbers,
  });
  const trips = await db.trip.findMany({
    where: { ...real, bookingId: null, trashedAt: null, status: { in: ['confirmed', 'ongoing'] } },
    ...numbers,
  });
  const unpaid = await db.invoice.findMany({ where: { ...real, status: 'sent' }, ...numbers });
  const drafts = await db.invoice.findMany({ where: { ...real, status: 'draft' }, ...numbers });
  const waiting = await db.payment.findMany({
    where: { clientId, status: 'awaiting_verification' },
    ...numbers,
  });
  const rewards = await db.redemption.count({
    where: { member: { clientId }, status: { in: ['pending_approval', 'approved'] } },
  });
  const { clientCredit } = await journalFigures(ctx, { clientId });

  const money = [
    ...named('invoice', unpaid, 'not paid in full'),
    ...named('invoice', drafts, 'still in draft'),
    ...named('payment', waiting, 'awaiting verification'),
    ...(clientCredit === 0 ? [] : [`they have ${formatMoney(clientCredit)} in credit`]),
  ];
  const told = money.length > 0 && !can(ctx.actor, 'finance:view') ? ['their account is not settled'] : money;
  const travel = [...named('booking', bookings, 'open'), ...named('trip', trips, 'not over')];
  const owed = rewards > 0 ? [`they are waiting for ${plural(rewards, 'loyalty reward')}`] : [];
  return [...travel, ...owed, ...told].join('; ') || null;
}
