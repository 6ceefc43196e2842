import { invoiceAttachment } from '#server/features/invoices/invoice-pdf.ts';
import { statementAttachment } from '#server/features/invoices/send-statement.ts';
import type { AttachmentMakers } from '#server/features/mail/queue-email.ts';
import { receiptAttachment } from '#server/features/payments/receipt.ts';
import { itineraryAttachment } from '#server/features/trips/itinerary-pdf.ts';

/** The PDFs that an email can carry, by kind. */
export const attachmentMakers: AttachmentMakers = {
  receipt: receiptAttachment,
  invoice: invoiceAttachment('sent', 'paid'),
  reminder: invoiceAttachment('sent'),
  statement: statementAttachment,
  itinerary: itineraryAttachment,
};
