import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import type { SendInvoiceInput } from '#shared/features/invoices.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { getAgency } from '../settings/agency.ts';
import { creditNotePdf } from './credit-note-pdf.ts';
import { emailDocument } from './email-document.ts';
import { invoiceTitle } from './invoice-pdf.ts';
import { lockInvoice, visibleInvoices } from './read-invoices.ts';

export function sendCreditNote(ctx: Context, { id, ...fields }: SendInvoiceInput): Promise<{ to: string }> {
  return inTransaction(ctx, async (ctx) => {
    const note = await ctx.db.creditNote.findFirst({ where: { id, invoice: visibleInvoices(ctx) } });
    const { invoiceId, number, total, voidedAt } = found(note, 'credit note');
    const invoice = await lockInvoice(ctx, invoiceId);
    if (!mayBill(ctx, invoice.booking)) throw new AppError('NOT_BOOKING_OWNER');
    if (voidedAt) throw wrongState('credit note', 'void', 'emailed');

    const agency = await getAgency(ctx);
    const money = (amount: bigint): string => formatMoney(Number(amount), invoice.currency);
    const left =
      invoice.balance > 0 ? `Its balance is now ${money(invoice.balance)}.` : 'Nothing is owed on it.';
    const sent = await emailDocument(ctx, {
      ...fields,
      clientId: invoice.clientId,
      subject: `Credit Note ${number} from ${agency.name}`,
      text: `Credit Note ${number} is attached. It takes ${money(total)} off ${invoiceTitle(agency)} ${invoice.number}. ${left}`,
      attachment: { kind: 'credit_note', id },
    });
    await recordEvent(ctx, 'invoice.credit_emailed', invoice, { number });
    return sent;
  });
}

/** An email whose credit note has meanwhile been voided is not sent. */
export const creditNoteAttachment: AttachmentMaker = async (ctx, id) => {
  const isLive = await ctx.db.creditNote.count({
    where: { id, voidedAt: null, invoice: visibleInvoices(ctx) },
  });
  return isLive ? creditNotePdf(ctx, id) : null;
};
