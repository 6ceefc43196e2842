import { FINANCE, FINANCE_DELETE } from '../roles.ts';

export default {
  'payables.list': FINANCE,
  'payables.total': FINANCE,
  'payables.ofSale': FINANCE,
  'payables.get': FINANCE,
  'payables.corrections': FINANCE,
  'payables.correct': FINANCE,
  'payables.setDueDate': FINANCE,
  'payables.setCommission': FINANCE,
  'supplierPayments.list': FINANCE,
  'supplierPayments.get': FINANCE,
  'supplierPayments.record': FINANCE,
  'supplierPayments.void': FINANCE_DELETE,
  'POST /files/supplier-payments/:id': FINANCE,
  'GET /files/supplier-payments/:id': FINANCE,
};
