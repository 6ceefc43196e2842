import { followPayments } from '#server/features/loyalty/follow-payments.ts';
import { cancelVoidedRewards } from '#server/features/loyalty/fulfil-redemption.ts';
import { milesStatementRoute } from '#server/features/loyalty/miles-statement.ts';
import { loyaltyRouter } from '#server/features/loyalty/router.ts';
import type { Mount } from './mount.ts';

export const loyaltyMount = {
  procedures: { loyalty: loyaltyRouter },
  routes: [milesStatementRoute],
  handlers: [followPayments, cancelVoidedRewards],
} satisfies Mount;
