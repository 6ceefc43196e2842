import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { AddRecordNoteInput } from '#shared/features/client-overview.ts';
import { can } from '#shared/permissions.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { writeNote } from '../clients/add-note.ts';
import { requireContract } from '../contracts/read-contracts.ts';
import { requireEnquiry } from '../enquiries/read-enquiries.ts';
import { requireInvoice } from '../invoices/read-invoices.ts';
import { requirePayment } from '../payments/read-payments.ts';
import { requireQuote } from '../quotes/read-quotes.ts';

const FINDERS = {
  enquiry: requireEnquiry,
  quote: requireQuote,
  contract: requireContract,
  booking: requireBooking,
  invoice: requireInvoice,
  payment: requirePayment,
};

export async function addRecordNote(
  ctx: Context,
  { record, body }: AddRecordNoteInput,
): Promise<{ id: string }> {
  const { type, id } = record;
  if (type !== 'invoice' && type !== 'payment' && !can(ctx.actor, 'crm:edit'))
    throw new AppError('NOT_ALLOWED');
  const subject = await FINDERS[type](ctx, id);
  return writeNote(ctx, type, type === 'booking' ? { ...subject, bookingId: id } : subject, body);
}
