import { invoicePdfRoute } from '#server/features/invoices/invoice-pdf.ts';
import { invoicesRouter } from '#server/features/invoices/router.ts';
import type { Mount } from './mount.ts';

export const invoicesMount = {
  procedures: {
    invoices: invoicesRouter,
  },
  routes: [invoicePdfRoute],
  handlers: [],
} satisfies Mount;
