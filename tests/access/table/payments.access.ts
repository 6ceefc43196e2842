import { FINANCE, FINANCE_DELETE, OFFICE } from '../roles.ts';

export default {
  'payments.list': FINANCE,
  'payments.get': OFFICE,
  'payments.ofBooking': OFFICE,
  'payments.record': OFFICE,
  'payments.verify': FINANCE,
  'payments.reject': FINANCE,
  'payments.void': FINANCE_DELETE,
  'payments.withReference': OFFICE,
  'payments.detach': OFFICE,
  'payments.sendReceipt': OFFICE,
  'payments.creditFor': FINANCE,
  'payments.applyCredit': FINANCE,
  'payments.refund': FINANCE,
  'payments.voidRefund': FINANCE_DELETE,
  'POST /files/payments/:id': OFFICE,
  'GET /files/payment-files/:id': OFFICE,
  'GET /pdf/receipts/:id': OFFICE,
};
