import { adminOnly, needs } from '#server/platform/trpc.ts';
import { byMonth, closeMonthInput, reopenMonthInput } from '#shared/features/closing.ts';
import { accountant } from '../cash/router.ts';
import { closingHistory, readChecklist } from './checklist.ts';
import { closeMonth } from './close-month.ts';
import { closingStatus, latestClosedMonth } from './closing-status.ts';
import { reopenMonth } from './reopen-month.ts';

const views = needs('finance:view');

export const closingRouter = {
  status: views.query(({ ctx }) => closingStatus(ctx)),
  // An agent's payment form warns of a closed month too.
  latest: needs('finance:view', 'crm:edit').query(({ ctx }) => latestClosedMonth(ctx)),
  checklist: views.input(byMonth).query(({ ctx, input }) => readChecklist(ctx, input.month)),
  history: views.input(byMonth).query(({ ctx, input }) => closingHistory(ctx, input.month)),
  close: accountant.input(closeMonthInput).mutation(({ ctx, input }) => closeMonth(ctx, input)),
  reopen: adminOnly.input(reopenMonthInput).mutation(({ ctx, input }) => reopenMonth(ctx, input)),
};
