import { certificateRoutes } from '../features/payables/certificate-routes.ts';
import { payablesRouter, supplierPaymentsRouter } from '../features/payables/router.ts';
import type { Mount } from './mount.ts';

export const payablesMount = {
  procedures: { payables: payablesRouter, supplierPayments: supplierPaymentsRouter },
  routes: certificateRoutes,
  handlers: [],
} satisfies Mount;
