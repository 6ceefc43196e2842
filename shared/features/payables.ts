import * as z from 'zod';
import {
  amount,
  clearable,
  currency,
  day,
  id,
  positiveAmount,
  rate,
  requiredText,
  text,
  version,
} from '../fields.ts';
import { listInput } from '../lists.ts';

export const MAX_SUPPLIER_SHARES = 200;

/** How long a supplier is given to send a refund or a commission, unless somebody says otherwise. */
export const CLAIM_DAYS = 30;

const KINDS = ['payment', 'refund', 'commission'] as const;
export type SupplierPaymentKind = (typeof KINDS)[number];

export const SUPPLIER_PAYMENT_KINDS: Record<SupplierPaymentKind, string> = {
  payment: 'Payment',
  refund: 'Refund',
  commission: 'Commission',
};

export const payablePath = (id: string): string => `/payables/${id}`;
export const supplierPaymentPath = (id: string): string => `/supplier-payments/${id}`;
export const supplierCertificatePath = (id: string): string => `/files/supplier-payments/${id}`;

export const recordSupplierPaymentInput = z.object({
  /** A payment goes to the supplier. A refund or a commission comes from it. */
  kind: z.enum(KINDS).default('payment'),
  /** Each amount is in its line's cost currency, and includes any tax withheld. */
  shares: z
    .array(z.object({ saleLineId: id, amount: positiveAmount }))
    .min(1, 'Enter an amount for at least one line')
    .max(MAX_SUPPLIER_SHARES, `Settle at most ${MAX_SUPPLIER_SHARES} lines at a time`)
    .refine(
      (all) => new Set(all.map(({ saleLineId }) => saleLineId)).size === all.length,
      'List each line once',
    ),
  cashAccountId: id,
  idempotencyKey: requiredText(200),
  /** Today, unless given. */
  date: clearable(day),
  /** The rate that the money moved at. The table's for that day, unless given. */
  exchangeRate: clearable(rate),
  /** In centavos, like the fee. */
  withheld: amount.nullish(),
  fee: amount.nullish(),
  reference: clearable(text(100)),
});
export type RecordSupplierPaymentInput = z.output<typeof recordSupplierPaymentInput>;

/** What is left out stays as it is. */
export const correctCostInput = z.object({
  id,
  version,
  reason: requiredText(500),
  /** Of the whole line. */
  cost: amount.optional(),
  currency: currency.optional(),
  exchangeRate: clearable(rate),
  supplierId: clearable(id),
});
export type CorrectCostInput = z.output<typeof correctCostInput>;

export const setDueDateInput = z.object({
  id,
  version,
  dueDate: day,
  of: z.enum(['payable', 'claim']).default('payable'),
});
export type SetDueDateInput = z.output<typeof setDueDateInput>;

export const setCommissionInput = z.object({ id, version, commission: amount, dueDate: day });
export type SetCommissionInput = z.output<typeof setCommissionInput>;

export const payablesFilter = z.object({
  /** What the agency owes, or what suppliers owe it. */
  side: z.enum(['payable', 'claim']).default('payable'),
  view: z.enum(['due', 'overdue']).optional(),
  supplierId: id.optional(),
  search: listInput.shape.search,
});
export type PayablesFilter = z.output<typeof payablesFilter>;

export const listPayablesInput = listInput.extend({
  ...payablesFilter.shape,
  sort: z.enum(['due']).default('due'),
});
export type ListPayablesInput = z.output<typeof listPayablesInput>;

export const saleInput = z.union([z.object({ bookingId: id }), z.object({ invoiceId: id })]);
export type SaleInput = z.output<typeof saleInput>;

export const listSupplierPaymentsInput = listInput.extend({
  sort: z.enum(['date', 'amount']).default('date'),
  kind: z.enum(KINDS).optional(),
  view: z.enum(['awaiting_2307', 'void']).optional(),
  supplierId: id.optional(),
  saleLineId: id.optional(),
  from: day.optional(),
  to: day.optional(),
});
export type ListSupplierPaymentsInput = z.output<typeof listSupplierPaymentsInput>;
