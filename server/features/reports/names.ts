import { Prisma } from '#server/platform/db/client.ts';
import type { Account, EntryKind } from '#server/platform/generated/client.ts';
import { date, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

export const ACCOUNTS: Record<Account, string> = {
  cash: 'Cash, bank and wallets',
  receivable: 'Receivable from clients',
  due_from_suppliers: 'Due from suppliers',
  tax_withheld: 'Tax withheld',
  tax_paid: 'Income tax paid',
  supplier_payable: 'Payable to suppliers',
  client_credit: 'Client credit and deposits',
  owner_equity: 'Owner’s equity',
  commission: 'Commission',
  exchange_difference: 'Exchange differences',
  direct_sales: 'Sales paid direct',
  direct_cost: 'Cost of sales paid direct',
  fees: 'Bank and card fees',
  expense: 'Office expenses',
};

export const ENTRY_KINDS: Record<EntryKind, string> = {
  opening: 'Opening balance',
  invoice_issued: 'Invoice issued',
  cost_changed: 'Cost corrected',
  credit_note: 'Credit note',
  client_paid: 'Client paid',
  credit_applied: 'Credit or deposit applied',
  credit_released: 'Moved to client credit',
  refund: 'Refund',
  supplier_paid: 'Supplier paid',
  supplier_commission_due: 'Supplier’s commission due',
  supplier_paid_us: 'Received from supplier',
  expense: 'Expense',
  tax_paid: 'Tax paid',
  transfer: 'Transfer',
  manual: 'Manual entry',
};

/** The booking, or the invoice with no booking, that `r."saleId"` names. */
export const SALE = {
  columns: [text('number', 'Sale'), text('client', 'Client', SECONDARY)],
  select: sql`
    coalesce(booking.number, invoice.number, 'No sale') AS number, client.name AS client,
    CASE WHEN booking.id IS NULL THEN 'invoice' ELSE 'booking' END AS page,
    coalesce(booking.id, invoice.id) AS "pageId"`,
  joins: sql`
    LEFT JOIN "Booking" booking ON booking.id = r."saleId"
    LEFT JOIN "Invoice" invoice ON invoice.id = r."saleId"
    LEFT JOIN "Client" client ON client.id = coalesce(booking."clientId", invoice."clientId")`,
};

/** What the journal line `l` is about, and the page of the record that made it. */
export const LINE = {
  columns: [
    text('reference', 'Record'),
    date('day', 'Date', SECONDARY),
    text('kind', 'Entry', { ...SECONDARY, words: ENTRY_KINDS }),
    text('party', 'With', SECONDARY),
  ],
  // A line's number follows the order of posting, which keeps an entry's lines together.
  select: sql`
    lpad(l.id::text, 19, '0') AS id, l.day, l.kind::text AS kind,
    concat(
      coalesce(entry.memo, original.memo, payment.number, invoice.number, booking.number, 'Entry'),
      CASE WHEN original.id IS NOT NULL THEN ' (reversed)' END
    ) AS reference,
    coalesce(
      voucher.payee,
      CASE WHEN l.kind IN ('supplier_paid', 'supplier_paid_us') OR l.account IN ('supplier_payable', 'due_from_suppliers')
        THEN supplier.name END,
      client.name, supplier.name
    ) AS party,
    CASE
      WHEN voucher.id IS NOT NULL THEN 'voucher' WHEN paid.id IS NOT NULL THEN 'supplierPayment'
      WHEN payment.id IS NOT NULL THEN 'payment'
      WHEN invoice.id IS NOT NULL THEN 'invoice' WHEN booking.id IS NOT NULL THEN 'booking'
      WHEN supplier.id IS NOT NULL THEN 'supplier' ELSE 'cashAccount'
    END AS page,
    coalesce(
      voucher.id, paid.id, payment.id, invoice.id, booking.id, supplier.id, l."cashAccountId",
      (SELECT "cashAccountId" FROM "JournalLine" WHERE "entryId" = entry.id AND account = 'cash' LIMIT 1)
    ) AS "pageId"`,
  joins: sql`
    LEFT JOIN "JournalEntry" entry ON entry.id = l."entryId"
    LEFT JOIN "JournalEntry" original ON original.id = entry."reversesId"
    LEFT JOIN "Voucher" voucher ON voucher.id = entry."sourceId"
    LEFT JOIN "SupplierPayment" paid ON paid.id = entry."sourceId"
    LEFT JOIN "Payment" payment ON payment.id = entry."paymentId"
    LEFT JOIN "Invoice" invoice ON invoice.id = coalesce(entry."invoiceId", l."saleId")
    LEFT JOIN "Booking" booking ON booking.id = l."saleId"
    LEFT JOIN "Client" client ON client.id = l."clientId"
    LEFT JOIN "Supplier" supplier ON supplier.id = l."supplierId"`,
};

/** Joins `closed`: what a record's field held when this day's month was closed, if it has changed since. */
export function closedValue(recordId: Prisma.Sql, day: Prisma.Sql): Prisma.Sql {
  return sql`
    LEFT JOIN LATERAL (
      SELECT through, value FROM "ClosedValue" WHERE "recordId" = ${recordId} AND through >= ${day} ORDER BY through LIMIT 1
    ) closed ON true`;
}
