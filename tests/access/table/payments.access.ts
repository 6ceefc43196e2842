import { FINANCE, FINANCE_DELETE, OFFICE } from '../roles.ts';

export default {
  'payments.list': FINANCE,
  'payments.get': OFFICE,
  'payments.ofBooking': OFFICE,
  'payments.record': OFFICE,
  'payments.verify': FINANCE,
  'payments.reject': FINANCE,
  'payments.void': FINANCE_DELETE,
};
