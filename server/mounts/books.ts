import { cashAccountsRouter, receiptRoutes, vouchersRouter } from '../features/cash/router.ts';
import { closingRouter } from '../features/closing/router.ts';
import { ratesRouter } from '../features/rates/router.ts';
import type { Mount } from './mount.ts';

export const booksMount = {
  procedures: {
    cashAccounts: cashAccountsRouter,
    vouchers: vouchersRouter,
    rates: ratesRouter,
    closing: closingRouter,
  },
  routes: receiptRoutes,
  handlers: [],
} satisfies Mount;
