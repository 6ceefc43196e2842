import { invoiceAttachment } from '#server/features/invoices/invoice-pdf.ts';
import { creditNoteAttachment } from '#server/features/invoices/send-credit-note.ts';
import { statementAttachment } from '#server/features/invoices/send-statement.ts';
import { milesAttachment } from '#server/features/loyalty/miles-statement.ts';
import type { AttachmentMakers } from '#server/features/mail/queue-email.ts';
import { quoteAttachment } from '#server/features/mailbox/attachable-records.ts';
import { receiptAttachment } from '#server/features/payments/receipt.ts';
import { itineraryAttachment } from '#server/features/trips/itinerary-pdf.ts';

/** The PDFs that an email can carry, by kind. */
export const attachmentMakers: AttachmentMakers = {
  quote: quoteAttachment,
  miles: milesAttachment,
  receipt: receiptAttachment,
  invoice: invoiceAttachment('sent', 'paid'),
  reminder: invoiceAttachment('sent'),
  credit_note: creditNoteAttachment,
  statement: statementAttachment,
  itinerary: itineraryAttachment,
};
