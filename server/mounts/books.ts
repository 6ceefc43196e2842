import { cashAccountsRouter } from '../features/cash/router.ts';
import type { Mount } from './mount.ts';

export const booksMount = {
  procedures: { cashAccounts: cashAccountsRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
