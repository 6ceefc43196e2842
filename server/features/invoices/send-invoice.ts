import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import type { SendInvoiceInput } from '#shared/features/invoices.ts';
import { joinParagraphs } from '#shared/text.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import type { Outbox } from '../mail/outbox.ts';
import { getAgency } from '../settings/agency.ts';
import { emailDocument } from './email-document.ts';
import { invoiceTitle } from './invoice-pdf.ts';
import { type InvoiceView, invoiceView } from './invoice-view.ts';
import { lockInvoice } from './read-invoices.ts';

function whatIsOwed({ nextDue, overdue, balance, currency }: InvoiceView): string {
  if (!nextDue) return 'Nothing is owed on it.';
  const due = `${formatMoney(nextDue.amount, currency)} ${overdue ? 'is overdue, since' : 'is due on'} ${formatDay(nextDue.dueDate)}.`;
  return nextDue.amount < balance ? `${due} The whole balance is ${formatMoney(balance, currency)}.` : due;
}

function emailInvoice(
  ctx: Context,
  { id, ...fields }: SendInvoiceInput,
  kind: 'invoice' | 'reminder',
  outbox?: Outbox,
): Promise<{ to: string }> {
  return inTransaction(ctx, async (ctx) => {
    const invoice = await lockInvoice(ctx, id);
    const { number, status, clientId } = invoice;
    const isReminder = kind === 'reminder';
    if (!mayBill(ctx, invoice.booking)) throw new AppError('NOT_BOOKING_OWNER');
    if (status !== 'sent' && (isReminder || status !== 'paid'))
      throw wrongState('invoice', status, isReminder ? 'chased' : 'emailed');
    if (isReminder && invoice.opening) throw new AppError('OPENING_NOT_REMINDED');

    const agency = await getAgency(ctx);
    const title = `${invoiceTitle(agency)} ${number}`;
    const paragraphs = [
      `${isReminder ? `This is a reminder about ${title}, which is attached.` : `${title} is attached.`} ${whatIsOwed(invoiceView(ctx, invoice))}`,
      status === 'sent' && agency.paymentInstructions && `How to pay:\n${agency.paymentInstructions}`,
      isReminder && 'If you have just paid, please send us the proof and ignore this reminder.',
    ];
    const sent = await emailDocument(
      ctx,
      {
        ...fields,
        clientId,
        subject: `${isReminder ? 'Reminder: ' : ''}${title} from ${agency.name}`,
        text: joinParagraphs(paragraphs),
        attachment: { kind, id },
      },
      outbox,
    );
    await recordEvent(ctx, isReminder ? 'invoice.reminded' : 'invoice.emailed', invoice, { number });
    return sent;
  });
}

export function sendInvoice(ctx: Context, input: SendInvoiceInput, outbox?: Outbox): Promise<{ to: string }> {
  return emailInvoice(ctx, input, 'invoice', outbox);
}

/** Only what is issued and unpaid is chased, and never an opening balance. */
export function remindInvoice(
  ctx: Context,
  input: SendInvoiceInput,
  outbox?: Outbox,
): Promise<{ to: string }> {
  return emailInvoice(ctx, input, 'reminder', outbox);
}
