import { needs } from '#server/platform/trpc.ts';
import {
  listOpeningInput,
  openAccountInput,
  openDepositInput,
  openInvoiceInput,
  openPayableInput,
  setStartDayInput,
} from '#shared/features/opening.ts';
import { byId } from '#shared/fields.ts';
import { openAccount } from './open-account.ts';
import { openDeposit } from './open-deposit.ts';
import { openInvoice } from './open-invoice.ts';
import { openPayable } from './open-payable.ts';
import { listOpening, summariseOpening } from './read-opening.ts';
import { setStartDay } from './start-day.ts';
import { takeBack } from './take-back.ts';

const enters = needs('finance:create');

export const openingRouter = {
  summary: needs('finance:view').query(({ ctx }) => summariseOpening(ctx)),
  list: needs('finance:view')
    .input(listOpeningInput)
    .query(({ ctx, input }) => listOpening(ctx, input)),
  setStartDay: needs('finance:edit')
    .input(setStartDayInput)
    .mutation(({ ctx, input }) => setStartDay(ctx, input)),
  addAccount: enters.input(openAccountInput).mutation(({ ctx, input }) => openAccount(ctx, input)),
  addInvoice: enters.input(openInvoiceInput).mutation(({ ctx, input }) => openInvoice(ctx, input)),
  addDeposit: enters.input(openDepositInput).mutation(({ ctx, input }) => openDeposit(ctx, input)),
  addPayable: enters.input(openPayableInput).mutation(({ ctx, input }) => openPayable(ctx, input)),
  takeBack: needs('finance:delete')
    .input(byId)
    .mutation(({ ctx, input }) => takeBack(ctx, input.id)),
};
