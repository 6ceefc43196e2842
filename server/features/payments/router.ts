import * as z from 'zod';
import { needs } from '#server/platform/trpc.ts';
import { byBooking } from '#shared/features/bookings.ts';
import { withReason } from '#shared/features/invoices.ts';
import {
  applyCreditInput,
  listPaymentsInput,
  recordPaymentInput,
  referenceInput,
  refundInput,
  sendReceiptInput,
} from '#shared/features/payments.ts';
import { byId, id } from '#shared/fields.ts';
import { bills, seesBilling } from '../invoices/router.ts';
import { applyCredit, creditFor } from './apply-credit.ts';
import { issueWithDeposits } from './deposits.ts';
import { findReference } from './find-reference.ts';
import { detachFile } from './payment-files.ts';
import { getPayment, listPayments, paymentsOfBooking } from './read-payments.ts';
import { recordPayment } from './record-payment.ts';
import { refundPayment } from './refund-payment.ts';
import { sendReceipt } from './send-receipt.ts';
import { rejectPayment, verifyPayment } from './verify-payment.ts';
import { voidPayment } from './void-payment.ts';
import { voidRefund } from './void-refund.ts';

/** Mounted among the invoices' procedures. */
export const depositIssuing = {
  issue: bills.input(byId).mutation(({ ctx, input }) => issueWithDeposits(ctx, input.id)),
};

export const paymentsRouter = {
  list: needs('finance:view')
    .input(listPaymentsInput.prefault({}))
    .query(({ ctx, input }) => listPayments(ctx, input)),
  get: seesBilling.input(byId).query(({ ctx, input }) => getPayment(ctx, input.id)),
  ofBooking: seesBilling.input(byBooking).query(({ ctx, input }) => paymentsOfBooking(ctx, input.bookingId)),
  record: bills.input(recordPaymentInput).mutation(({ ctx, input }) => recordPayment(ctx, input)),
  verify: needs('finance:edit')
    .input(byId)
    .mutation(({ ctx, input }) => verifyPayment(ctx, input.id)),
  reject: needs('finance:edit')
    .input(withReason)
    .mutation(({ ctx, input }) => rejectPayment(ctx, input)),
  void: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidPayment(ctx, input)),
  withReference: bills.input(referenceInput).query(({ ctx, input }) => findReference(ctx, input.reference)),
  detach: needs('finance:edit', 'finance:create', 'crm:edit')
    .input(byId)
    .mutation(({ ctx, input }) => detachFile(ctx, input.id)),
  creditFor: needs('finance:view')
    .input(z.object({ invoiceId: id }))
    .query(({ ctx, input }) => creditFor(ctx, input.invoiceId)),
  applyCredit: needs('finance:create')
    .input(applyCreditInput)
    .mutation(({ ctx, input }) => applyCredit(ctx, input)),
  sendReceipt: bills.input(sendReceiptInput).mutation(({ ctx, input }) => sendReceipt(ctx, input)),
  refund: needs('finance:create')
    .input(refundInput)
    .mutation(({ ctx, input }) => refundPayment(ctx, input)),
  voidRefund: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidRefund(ctx, input)),
};
