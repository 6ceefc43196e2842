import { creditNotePdfRoute } from '#server/features/invoices/credit-note-pdf.ts';
import { invoicePdfRoute } from '#server/features/invoices/invoice-pdf.ts';
import { invoicesRouter } from '#server/features/invoices/router.ts';
import { statementPdfRoute } from '#server/features/invoices/statement-pdf.ts';
import { depositIssuing } from '#server/features/payments/router.ts';
import type { Mount } from './mount.ts';

export const invoicesMount = {
  procedures: {
    invoices: { ...invoicesRouter, ...depositIssuing },
  },
  routes: [invoicePdfRoute, creditNotePdfRoute, statementPdfRoute],
  handlers: [],
} satisfies Mount;
