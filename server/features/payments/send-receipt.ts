import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import type { SendReceiptInput } from '#shared/features/payments.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { emailDocument } from '../invoices/email-document.ts';
import { requirePayment } from './read-payments.ts';

/** Emails a verified payment's acknowledgement receipt. Its booking's owner needs no finance for that. */
export function sendReceipt(ctx: Context, { id, ...fields }: SendReceiptInput): Promise<{ to: string }> {
  return inTransaction(ctx, async (ctx) => {
    const payment = await requirePayment(ctx, id);
    const { number, status, clientId, amount, currency, date } = payment;
    if (!mayBill(ctx, payment.booking)) throw new AppError('NOT_BOOKING_OWNER');
    if (status !== 'verified') throw wrongState('payment', status, 'given a receipt');

    await recordEvent(ctx, 'payment.receipt_sent', payment, { number });
    return emailDocument(ctx, {
      ...fields,
      clientId,
      subject: `Acknowledgement receipt ${number}`,
      text: `We received ${formatMoney(Number(amount), currency)} from you on ${formatDay(dateToDay(date))}. Your receipt is attached.`,
      attachment: { kind: 'receipt', id },
    });
  });
}
