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
  'invoices.update': OFFICE,
  'invoices.register': FINANCE,
  'invoices.recipient': OFFICE,
  'invoices.send': OFFICE,
  'invoices.remind': OFFICE,
  'invoices.credit': FINANCE,
  'invoices.voidCredit': FINANCE_DELETE,
  'invoices.statement': FINANCE,
  'invoices.sendStatement': FINANCE,
  'GET /pdf/credit-notes/:id': OFFICE,
  'GET /pdf/statements/:id': FINANCE,
  'GET /pdf/invoices/:id': OFFICE,
};
