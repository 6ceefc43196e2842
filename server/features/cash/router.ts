import { needs } from '#server/platform/trpc.ts';
import { listAccounts } from './read-accounts.ts';

export const cashAccountsRouter = {
  list: needs('finance:view').query(({ ctx }) => listAccounts(ctx)),
};
