import { announceVerifiedPayment } from '#server/features/payments/announce-payment.ts';
import { paymentsRouter } from '#server/features/payments/router.ts';
import type { Mount } from './mount.ts';

export const paymentsMount = {
  procedures: {
    payments: paymentsRouter,
  },
  routes: [],
  handlers: [announceVerifiedPayment],
} satisfies Mount;
