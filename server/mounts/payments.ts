import { announceVerifiedPayment } from '#server/features/payments/announce-payment.ts';
import { paymentFileRoutes } from '#server/features/payments/payment-files.ts';
import { receiptRoute } from '#server/features/payments/receipt.ts';
import { paymentsRouter } from '#server/features/payments/router.ts';
import type { Mount } from './mount.ts';

export const paymentsMount = {
  procedures: {
    payments: paymentsRouter,
  },
  routes: [...paymentFileRoutes, receiptRoute],
  handlers: [announceVerifiedPayment],
} satisfies Mount;
