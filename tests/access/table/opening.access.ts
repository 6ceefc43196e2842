import { EXPORTERS, FINANCE, FINANCE_DELETE } from '../roles.ts';

export default {
  'opening.summary': FINANCE,
  'opening.list': FINANCE,
  'opening.setStartDay': FINANCE,
  'opening.addAccount': FINANCE,
  'opening.addInvoice': FINANCE,
  'opening.addDeposit': FINANCE,
  'opening.addPayable': FINANCE,
  'opening.takeBack': FINANCE_DELETE,
  'POST /files/exports/payables': EXPORTERS,
  'POST /files/exports/supplier-payments': EXPORTERS,
  'POST /files/exports/vouchers': EXPORTERS,
};
