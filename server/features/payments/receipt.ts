import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { formatMoney, type Minor } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { METHOD_LABELS, receiptPath } from '#shared/features/payments.ts';
import { byId } from '#shared/fields.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import type { PaymentView } from './payment-view.ts';
import { getPayment } from './read-payments.ts';

const TITLE = 'Acknowledgement Receipt';
const NOT_REGISTERED =
  'This acknowledges money received. It is not a BIR-registered invoice or official receipt.';

function uses({ allocations, deposit, credit, refunds, booking, currency }: PaymentView): string[][] {
  const row = (label: string, amount: Minor): string[][] =>
    amount > 0 ? [[label, formatMoney(amount, currency)]] : [];
  return [
    ...allocations
      .filter(({ status }) => status === 'applied')
      .map((share) => [`Paid on ${share.invoiceNumber}`, formatMoney(share.amount, share.currency)]),
    ...row(`Deposit on ${booking?.number}`, deposit),
    ...row('Kept as your credit', credit),
    ...refunds.flatMap(({ number, date, amount, voidReason }) =>
      voidReason ? [] : row(`Refunded on ${formatDay(date)} (${number})`, amount),
    ),
  ];
}

async function receiptPdf(ctx: Context, payment: PaymentView): Promise<Buffer> {
  const { number, currency, taxWithheld } = payment;
  const client = await ctx.db.client.findUniqueOrThrow({ where: { id: payment.clientId } });
  const isVoid = payment.status === 'void';
  return renderPdf({
    title: `${TITLE} ${number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: isVoid ? 'VOID' : null,
    blocks: [
      {
        type: 'title',
        text: TITLE,
        mark: isVoid ? 'Void: this payment does not count' : 'Received with thanks',
        isGoodNews: !isVoid,
        facts: [
          ['Number', number],
          ['Date', formatDay(payment.date)],
          ['Method', METHOD_LABELS[payment.method]],
          ['Reference', payment.reference],
          ['Booking', payment.booking?.number],
        ],
      },
      {
        type: 'parties',
        parties: [
          {
            role: 'Received from',
            name: client.billingName ?? client.name,
            details: [client.billingAddress ?? client.address],
          },
        ],
      },
      payment.description && { type: 'paragraph', text: payment.description },
      !isVoid && {
        type: 'table',
        columns: [{ heading: 'For' }, { heading: 'Amount', width: 130, align: 'right' }],
        rows: uses(payment),
      },
      {
        type: 'totals',
        rows: [
          ['Tax withheld', taxWithheld > 0 ? formatMoney(taxWithheld, currency) : null],
          ['Amount received', formatMoney(payment.amount, currency)],
        ],
      },
      { type: 'paragraph', text: NOT_REGISTERED, quiet: true },
    ],
  });
}

/** A payment that was voided before its email left is no longer acknowledged. */
export const receiptAttachment: AttachmentMaker = async (ctx, id) => {
  const payment = await getPayment(ctx, id);
  return payment.status === 'verified' ? { name: payment.number, pdf: await receiptPdf(ctx, payment) } : null;
};

export const receiptRoute = guardedRoute(
  guards.needs('finance:view', 'crm:view'),
  { method: 'GET', url: receiptPath(':id') },
  async (ctx, { params }, reply) => {
    const payment = await getPayment(ctx, byId.parse(params).id);
    const { status, number } = payment;
    if (status !== 'verified' && status !== 'void') throw wrongState('payment', status, 'given a receipt');
    return sendPdf(reply, await receiptPdf(ctx, payment), number);
  },
);
