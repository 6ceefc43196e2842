import type { EventHandler } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import { linkTo } from '#shared/links.ts';
import { CLIENT_REF } from '../clients/client-view.ts';
import { notify } from '../notifications/notify.ts';
import { paymentNotice } from '../payments/announce-payment.ts';
import { usersWho } from '../users/recipients.ts';

/** Finance hears of a payment that waits for them, and whoever handed it in hears if it is rejected. */
export const announceHandedIn: EventHandler = {
  on: ['payment.handed_in', 'payment.rejected'],
  async handle(ctx, { type, recordId, actorId }) {
    const status = type === 'payment.rejected' ? 'rejected' : 'awaiting_verification';
    const payment = await ctx.db.payment.findUnique({
      where: { id: recordId, status },
      include: { client: CLIENT_REF, allocations: { select: { invoice: { select: { bookingId: true } } } } },
    });
    if (!payment) return;
    const { id, number, client, currency, recordedById } = payment;
    const amount = Number(payment.amount);
    const notice = paymentNotice(id, client, { amount, currency }, payment.exchangeRate.toFixed(), number);
    const subject = `${number}, ${formatMoney(amount, currency)} from ${client.name},`;

    if (status === 'awaiting_verification') {
      return notify(ctx, await usersWho(ctx, 'finance:edit'), {
        ...notice,
        title: 'Payment to verify',
        message: `${subject} waits to be verified.`,
        sharedMessage: `${number} from ${client.name} waits to be verified.`,
        sharedKey: `handed in ${id}`,
        needs: 'finance:view',
        actionUrl: linkTo.payment(id),
        actionText: 'View payment',
      });
    }

    const bookingId = payment.bookingId ?? payment.allocations[0]?.invoice.bookingId;
    const needs = bookingId ? 'crm:view' : 'finance:view';
    if (recordedById === actorId || !(await usersWho(ctx, needs)).includes(recordedById)) return;
    await notify(ctx, [recordedById], {
      ...notice,
      title: 'Payment rejected',
      message: `${subject} was rejected: ${payment.reason}`,
      sharedMessage: undefined,
      needs,
      actionUrl: bookingId ? linkTo.booking(bookingId) : linkTo.payment(id),
      actionText: bookingId ? 'View booking' : 'View payment',
    });
  },
};
