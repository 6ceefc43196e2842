import { needs } from '#server/platform/trpc.ts';
import { byBooking } from '#shared/features/bookings.ts';
import { withReason } from '#shared/features/invoices.ts';
import { listPaymentsInput, recordPaymentInput } from '#shared/features/payments.ts';
import { byId } from '#shared/fields.ts';
import { bills, seesBilling } from '../invoices/router.ts';
import { getPayment, listPayments, paymentsOfBooking } from './read-payments.ts';
import { recordPayment } from './record-payment.ts';
import { rejectPayment, verifyPayment } from './verify-payment.ts';
import { voidPayment } from './void-payment.ts';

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
};
