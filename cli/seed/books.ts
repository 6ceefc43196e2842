import { cashAccount } from './plan-sales.ts';
import {
  folded,
  idAt,
  IN_PESOS,
  insert,
  moment,
  numbered,
  oneIn,
  pick,
  plan,
  roll,
  type Size,
} from './sql.ts';
import { FAMILY_NAMES, TRADES } from './words.ts';

export const ACCOUNTANT = '(SELECT accountant FROM agents)';

const RECORDED = {
  id: 'id',
  number: 'number',
  date: 'at::date',
  idempotencyKey: 'id::text',
  requestHash: `''`,
  searchText: 'lower(number)',
  createdAt: 'at',
};

function payments(): string[] {
  const settled = { amount: 'amount', exchangeRate: 1, baseAmount: 'amount' };
  const paidOut = { amount: 'cost', baseAmount: 'cost' };
  return [
    insert(
      'Payment',
      {
        ...RECORDED,
        ...IN_PESOS,
        ...settled,
        clientId: 'client',
        bookingId: 'sale',
        cashAccountId: 'account',
        recordedById: ACCOUNTANT,
        status: `'verified'`,
        method: 'method::"PaymentMethod"',
      },
      'payments ORDER BY at',
    ),
    insert(
      'Allocation',
      {
        ...settled,
        id: idAt('allocation', 'at'),
        paymentId: 'id',
        invoiceId: 'invoice',
        status: `'applied'`,
        paymentAmount: 'amount',
      },
      'payments ORDER BY at',
    ),
    insert(
      'SupplierPayment',
      {
        ...RECORDED,
        ...IN_PESOS,
        ...paidOut,
        kind: `'payment'`,
        supplierId: 'supplier',
        cashAccountId: 'account',
      },
      'payouts ORDER BY at',
    ),
    insert(
      'SupplierPaymentShare',
      { ...paidOut, paymentId: 'id', saleLineId: 'line' },
      'payouts ORDER BY at',
    ),
  ];
}

function expenses(size: Size): string[] {
  const count = oneIn(size, 50, 3);
  return [
    ...plan(
      'expenses',
      `SELECT n, at, ${idAt('expense', 'at')} AS id, ${numbered('EXP', 'at')} AS number, (5 + ${roll(70, 200)}) * 10000 AS amount,
        ${pick(71, FAMILY_NAMES)} || ' ' || ${pick(72, TRADES)} AS payee
      FROM (SELECT n, ${moment(size, '2 * n', 2 * count)} AS at FROM generate_series(1, ${count}) n) dated`,
    ),
    insert(
      'Voucher',
      {
        ...RECORDED,
        kind: `'expense'`,
        amount: 'amount',
        fromAccountId: cashAccount(2),
        category: `${pick(73, ['rent', 'utilities', 'marketing', 'supplies', 'transport', 'software'])}::"ExpenseCategory"`,
        payee: 'payee',
        recordedById: ACCOUNTANT,
        searchText: folded('number', 'payee'),
      },
      'expenses',
    ),
  ];
}

/** The postings of issuing an invoice, of a client's payment, of paying a supplier and of an expense. */
function journal(): string[] {
  const entry = (kind: string, n = 'n'): string => `${idAt(kind, 'at', n)}, '${kind}'::"EntryKind", at::date`;
  return [
    `INSERT INTO "JournalEntry" (id, kind, day, "createdAt", memo, "invoiceId", "paymentId", "sourceId")
    SELECT ${entry('invoice_issued')}, at, "invoiceNumber", invoice, NULL::uuid, NULL::uuid FROM sales
    UNION ALL SELECT ${entry('client_paid')}, at, number, NULL, id, NULL FROM payments
    UNION ALL SELECT ${entry('supplier_paid')}, at, number, NULL, NULL, id FROM payouts
    UNION ALL SELECT ${entry('expense')}, at, number, NULL, NULL, id FROM expenses
    ORDER BY 1`,
    `INSERT INTO "JournalLine"
      ("entryId", kind, day, account, amount, "clientId", "supplierId", "saleLineId", "invoiceId", "saleId", "cashAccountId")
    SELECT ${entry('invoice_issued', '"saleNumber"')}, name::"Account", posted, client, supplier, id, invoice, sale, NULL::uuid
    FROM sold, LATERAL (VALUES ('receivable', amount), ('supplier_payable', -cost), ('commission', cost - amount)) p (name, posted)
    UNION ALL SELECT ${entry('client_paid')}, 'cash', amount, client, NULL, NULL, NULL, NULL, account FROM payments
    UNION ALL SELECT ${entry('client_paid')}, 'receivable', -amount, client, NULL, NULL, invoice, sale, NULL FROM payments
    UNION ALL SELECT ${entry('supplier_paid')}, 'supplier_payable', cost, client, supplier, line, NULL, sale, NULL FROM payouts
    UNION ALL SELECT ${entry('supplier_paid')}, 'cash', -cost, client, supplier, line, NULL, sale, account FROM payouts
    UNION ALL SELECT ${entry('expense')}, 'expense', amount, NULL, NULL, NULL, NULL, NULL, NULL FROM expenses
    UNION ALL SELECT ${entry('expense')}, 'cash', -amount, NULL, NULL, NULL, NULL, NULL, ${cashAccount(2)} FROM expenses
    ORDER BY 1, 8, 4`,
    `INSERT INTO "SaleChange"
      ("saleId", day, collected, earned, held, "fromSuppliers", exchange, "unbilledPrice", "unbilledMargin")
    SELECT *, 0, 0, 0, 0 FROM (
      SELECT sale, at::date, amount, earned, amount - earned FROM payments
      UNION ALL SELECT sale, at::date, 0, 0, -cost FROM payouts
    ) changes ORDER BY 2, 1, 5`,
  ];
}

export function books(size: Size): string[] {
  return [...payments(), ...expenses(size), ...journal()];
}
