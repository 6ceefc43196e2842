import { FINANCE, FINANCE_DELETE, OFFICE } from '../roles.ts';

export default {
  'invoices.list': FINANCE,
  'invoices.get': OFFICE,
  'invoices.ofBooking': OFFICE,
  'invoices.create': FINANCE,
  'invoices.createFromBooking': OFFICE,
  'invoices.createFromQuote': OFFICE,
  'invoices.issue': OFFICE,
  'invoices.void': FINANCE_DELETE,
  'GET /pdf/invoices/:id': OFFICE,
};
