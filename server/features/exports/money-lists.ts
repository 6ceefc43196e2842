import { EXPENSE_CATEGORIES, listVouchersInput } from '#shared/features/cash.ts';
import {
  listPayablesInput,
  listSupplierPaymentsInput,
  SUPPLIER_PAYMENT_KINDS,
} from '#shared/features/payables.ts';
import { listVouchers } from '../cash/read-vouchers.ts';
import { listPayables } from '../payables/read-payables.ts';
import { listSupplierPayments } from '../payables/read-supplier-payments.ts';
import { amountCell, dayCell, numberCell } from './cells.ts';
import { exportable, type Exportable } from './exportable.ts';

export const MONEY_EXPORTABLES: Exportable[] = [
  exportable({
    name: 'payables',
    needs: 'finance:view',
    input: listPayablesInput,
    list: listPayables,
    fileName: ({ side }) => (side === 'claim' ? 'due-from-suppliers' : 'payables'),
    columns: {
      Supplier: (line) => line.supplier?.name ?? null,
      Description: (line) => line.description,
      Booking: (line) => line.booking?.number ?? null,
      Invoice: (line) => line.invoice?.number ?? null,
      Currency: (line) => line.currency,
      Rate: (line) => numberCell(line.exchangeRate),
      Cost: ({ cost, currency }) => amountCell(cost, currency),
      Paid: ({ paid, currency }) => amountCell(paid, currency),
      'To pay': ({ unsettled, currency }) => amountCell(unsettled.payment, currency),
      'Pay by': (line) => dayCell(line.dueDate),
      'Refund due': ({ unsettled, currency }) => amountCell(unsettled.refund, currency),
      'Commission due': ({ unsettled, currency }) => amountCell(unsettled.commission, currency),
      'Expected by': (line) => dayCell(line.claimDueDate),
    },
  }),
  exportable({
    name: 'supplier-payments',
    needs: 'finance:view',
    input: listSupplierPaymentsInput,
    list: listSupplierPayments,
    columns: {
      Number: (payment) => payment.number,
      Supplier: (payment) => payment.supplier?.name ?? null,
      Date: (payment) => dayCell(payment.date),
      Type: (payment) => SUPPLIER_PAYMENT_KINDS[payment.kind],
      Reference: (payment) => payment.reference,
      Currency: (payment) => payment.currency,
      Amount: ({ amount, currency }) => amountCell(amount, currency),
      'Tax withheld in PHP': (payment) => amountCell(payment.withheld),
      Void: (payment) => (payment.voided ? 'Yes' : 'No'),
    },
  }),
  exportable({
    name: 'vouchers',
    needs: 'finance:view',
    input: listVouchersInput,
    list: listVouchers,
    fileName: ({ kind }) => ({ expense: 'expenses', transfer: 'transfers', manual: 'manual-entries' })[kind],
    columns: {
      Number: (voucher) => voucher.number,
      Date: (voucher) => dayCell(voucher.date),
      Category: ({ category }) => category && EXPENSE_CATEGORIES[category],
      Payee: (voucher) => voucher.payee,
      Description: (voucher) => voucher.description,
      From: (voucher) => voucher.fromAccount?.name ?? null,
      To: (voucher) => voucher.toAccount?.name ?? null,
      'Amount in PHP': (voucher) => amountCell(voucher.amount),
      'Fee in PHP': (voucher) => amountCell(voucher.fee),
      Void: (voucher) => (voucher.voidReason === null ? 'No' : 'Yes'),
    },
  }),
];
