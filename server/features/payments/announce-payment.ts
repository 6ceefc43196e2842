import type { Context } from '#server/platform/context.ts';
import type { EventHandler } from '#server/platform/events.ts';
import { formatMoney, type Minor, type Money } from '#shared/currency.ts';
import { linkTo } from '#shared/links.ts';
import { toBase } from '#shared/money.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { type Notice, notify } from '../notifications/notify.ts';
import { ownerOrManagers, usersWho } from '../users/recipients.ts';

const HIGH_PRIORITY_FROM: Minor = 100_000;

export function paymentNotice(
  paymentId: string,
  client: ClientRef,
  paid: Money,
  rate: string,
  about: string,
): Notice {
  return {
    type: 'payment',
    priority: toBase(paid, rate) >= HIGH_PRIORITY_FROM ? 'high' : 'medium',
    title: 'Payment received',
    message: `${client.name} paid ${formatMoney(paid.amount, paid.currency)} (${about}).`,
    sharedMessage: `${client.name} made a payment (${about}).`,
    sharedKey: `received ${paymentId}`,
    clientId: client.id,
    metadata: { paymentId, amount: paid.amount, currency: paid.currency, clientName: client.name },
  };
}

async function announcePayment(ctx: Context, paymentId: string): Promise<void> {
  // A payment that was voided before the worker reached it is no longer news.
  const payment = await ctx.db.payment.findUnique({
    where: { id: paymentId, status: 'verified' },
    include: {
      client: CLIENT_REF,
      booking: true,
      allocations: { include: { invoice: { select: { booking: true } } } },
    },
  });
  if (!payment) return;
  const { client, currency } = payment;
  const noticeOf = (amount: bigint, about: string): Notice =>
    paymentNotice(
      paymentId,
      client,
      { amount: Number(amount), currency },
      payment.exchangeRate.toFixed(),
      about,
    );

  // An owner may have no finance access, so she hears only of her own booking's share, and is led to the booking.
  const told = new Set<string>();
  const bookings = new Map(
    payment.allocations.flatMap(({ invoice: { booking } }) => (booking ? [[booking.id, booking]] : [])),
  );
  if (payment.booking) bookings.set(payment.booking.id, payment.booking);
  for (const booking of bookings.values()) {
    const share = payment.allocations
      .filter(({ invoice }) => invoice.booking?.id === booking.id)
      .reduce((total, { paymentAmount }) => total + paymentAmount, 0n);
    // A manager who stands in does not own the booking, and so needs finance.
    const needs = (await usersWho(ctx, 'crm:view')).includes(booking.ownerId) ? 'crm:view' : 'finance:view';
    const owners = await ownerOrManagers(ctx, booking.ownerId, needs);
    const notice = noticeOf(payment.bookingId === booking.id ? payment.amount : share, booking.number);
    await notify(ctx, owners, {
      ...notice,
      needs,
      actionUrl: linkTo.booking(booking.id),
      actionText: 'View booking',
    });
    for (const owner of owners) told.add(owner);
  }

  const finance = (await usersWho(ctx, 'finance:view')).filter((userId) => !told.has(userId));
  const notice = noticeOf(payment.amount, payment.number);
  await notify(ctx, finance, {
    ...notice,
    needs: 'finance:view',
    actionUrl: linkTo.payment(paymentId),
    actionText: 'View payment',
  });
}

export const announceVerifiedPayment: EventHandler = {
  on: ['payment.verified'],
  handle: (ctx, event) => announcePayment(ctx, event.recordId),
};
