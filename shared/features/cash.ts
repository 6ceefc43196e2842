import * as z from 'zod';
import { formatAmount, formatMoney, MAX_AMOUNT, type Minor, sum } from '../currency.ts';
import { amount, clearable, day, id, positiveAmount, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { METHOD_LABELS } from './payments.ts';

const keysOf = <Key extends string>(labels: Record<Key, string>): Key[] => Object.keys(labels) as Key[];

export const METHODS = keysOf(METHOD_LABELS);

export const EXPENSE_CATEGORIES = {
  rent: 'Rent',
  utilities: 'Utilities and internet',
  salaries: 'Salaries and benefits',
  marketing: 'Marketing',
  supplies: 'Office supplies',
  transport: 'Transport',
  software: 'Software',
  permits: 'Permits and licences',
  professional_fees: 'Professional fees',
  bank_charges: 'Bank charges',
  other: 'Other',
};

/** Every other account but cash is the sum of its own records, which a manual entry would contradict. */
export const MANUAL_ACCOUNTS = {
  owner_equity: 'Owner’s equity',
  expense: 'Office expenses',
  fees: 'Bank and card fees',
};

export const MAX_ACCOUNTS = 100;
export const MAX_MANUAL_LINES = 20;
export const MAX_RECEIPT_BYTES = 10 * 1024 * 1024;
export const MAX_RECEIPT_SIZE = '10 MB';

export const booksLink = (subtab: string): string => `/finance?tab=books&subtab=${subtab}`;
export const voucherLink = (id: string): string => `/accounts/vouchers/${id}`;
export const receiptPath = (id: string): string => `/files/expenses/${id}`;

export const createAccountInput = z.object({
  name: requiredText(60),
  /** Each leaves the account that had it. */
  methods: z.array(z.enum(METHODS)).max(METHODS.length).default([]),
});
export type CreateAccountInput = z.output<typeof createAccountInput>;

export const updateAccountInput = createAccountInput.extend({
  id,
  version,
  methods: createAccountInput.shape.methods.unwrap().optional(),
});
export type UpdateAccountInput = z.output<typeof updateAccountInput>;

export const movementsInput = listInput
  .pick({ limit: true, cursor: true })
  .extend({ id, to: day.optional() });
export type MovementsInput = z.output<typeof movementsInput>;

const voucherFields = {
  /** Today, when left out. */
  date: day.optional(),
  description: clearable(text(500)),
  idempotencyKey: requiredText(200),
};

export const transferInput = z.object({
  ...voucherFields,
  fromAccountId: id,
  toAccountId: id,
  /** What arrives. The fee leaves the first account on top of it. */
  amount: positiveAmount,
  fee: amount.default(0),
});
export type TransferInput = z.output<typeof transferInput>;

export const expenseInput = z.object({
  ...voucherFields,
  cashAccountId: id,
  category: z.enum(keysOf(EXPENSE_CATEGORIES), 'Choose a category'),
  payee: requiredText(200),
  amount: positiveAmount,
});
export type ExpenseInput = z.output<typeof expenseInput>;

const manualLine = z
  .object({
    /** A cash, bank or wallet account is named by its id. */
    account: text(60)
      .toLowerCase()
      .refine(
        (account) => Object.hasOwn(MANUAL_ACCOUNTS, account) || id.safeParse(account).success,
        'Choose a cash account, equity, expenses or fees. The others change only through their own records',
      ),
    debit: amount.default(0),
    credit: amount.default(0),
  })
  .refine(({ debit, credit }) => debit > 0 !== credit > 0, {
    path: ['debit'],
    message: 'Enter a debit or a credit',
  });

export function sideTotal(
  lines: readonly { debit?: Minor | null; credit?: Minor | null }[],
  side: 'debit' | 'credit',
): Minor {
  return sum(lines.map((line) => line[side] || 0));
}

export const manualEntryInput = z.object({
  ...voucherFields,
  description: requiredText(500),
  lines: z
    .array(manualLine)
    .min(2, 'An entry needs at least two lines')
    .max(MAX_MANUAL_LINES, `Use at most ${MAX_MANUAL_LINES} lines`)
    .superRefine((lines, check) => {
      const [debits, credits] = [sideTotal(lines, 'debit'), sideTotal(lines, 'credit')];
      if (debits !== credits)
        check.addIssue(`Debits of ${formatMoney(debits)} must equal credits of ${formatMoney(credits)}.`);
      else if (debits > MAX_AMOUNT) check.addIssue(`An entry can total at most ${formatAmount(MAX_AMOUNT)}.`);
    }),
});
export type ManualEntryInput = z.output<typeof manualEntryInput>;

export const listVouchersInput = listInput.extend({
  sort: z.enum(['date', 'amount']).default('date'),
  kind: z.enum(['transfer', 'expense', 'manual']),
  category: expenseInput.shape.category.optional(),
  from: day.optional(),
  to: day.optional(),
});
export type ListVouchersInput = z.output<typeof listVouchersInput>;
