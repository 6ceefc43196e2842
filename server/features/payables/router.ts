import { needs } from '#server/platform/trpc.ts';
import { withReason } from '#shared/features/invoices.ts';
import {
  correctCostInput,
  listPayablesInput,
  listSupplierPaymentsInput,
  payablesFilter,
  recordSupplierPaymentInput,
  saleInput,
  setCommissionInput,
  setDueDateInput,
} from '#shared/features/payables.ts';
import { byId } from '#shared/fields.ts';
import { correctCost } from './correct-cost.ts';
import { setCommission, setDueDate } from './edit-line.ts';
import { correctionsOf, getLine, linesOfSale, listPayables, payablesTotal } from './read-payables.ts';
import { getSupplierPayment, listSupplierPayments } from './read-supplier-payments.ts';
import { recordSupplierPayment } from './record-supplier-payment.ts';
import { voidSupplierPayment } from './void-supplier-payment.ts';

const views = needs('finance:view');
const edits = needs('finance:edit');

export const payablesRouter = {
  list: views.input(listPayablesInput.prefault({})).query(({ ctx, input }) => listPayables(ctx, input)),
  total: views.input(payablesFilter.prefault({})).query(({ ctx, input }) => payablesTotal(ctx, input)),
  ofSale: views.input(saleInput).query(({ ctx, input }) => linesOfSale(ctx, input)),
  get: views.input(byId).query(({ ctx, input }) => getLine(ctx, input.id)),
  corrections: views.input(byId).query(({ ctx, input }) => correctionsOf(ctx, input.id)),
  correct: edits.input(correctCostInput).mutation(({ ctx, input }) => correctCost(ctx, input)),
  setDueDate: edits.input(setDueDateInput).mutation(({ ctx, input }) => setDueDate(ctx, input)),
  setCommission: edits.input(setCommissionInput).mutation(({ ctx, input }) => setCommission(ctx, input)),
};

export const supplierPaymentsRouter = {
  list: views
    .input(listSupplierPaymentsInput.prefault({}))
    .query(({ ctx, input }) => listSupplierPayments(ctx, input)),
  get: views.input(byId).query(({ ctx, input }) => getSupplierPayment(ctx, input.id)),
  record: needs('finance:create')
    .input(recordSupplierPaymentInput)
    .mutation(({ ctx, input }) => recordSupplierPayment(ctx, input)),
  void: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidSupplierPayment(ctx, input)),
};
