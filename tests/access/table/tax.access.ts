import { EXPORTERS, FINANCE, FINANCE_DELETE } from '../roles.ts';

export default {
  'reports.tax': FINANCE,
  'tax.sales': FINANCE,
  'tax.updateYear': FINANCE_DELETE,
  'tax.fileQuarters': FINANCE,
  'tax.pay': FINANCE,
  'tax.voidPayment': FINANCE_DELETE,
  'POST /files/exports/tax-worksheet': EXPORTERS,
  'POST /files/exports/tax-sales': EXPORTERS,
};
