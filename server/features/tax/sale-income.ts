import { Prisma } from '#server/platform/db/client.ts';
import type { TaxBasis } from '#server/platform/generated/client.ts';
import type { Span } from './tax-year.ts';

/** Rows of what sales brought in a span: `saleId`, `day`, `collected`, `earned`, `fromSuppliers` and `exchange`. */
export function saleIncome(basis: TaxBasis, { from, to }: Span): Prisma.Sql {
  const inSpan = Prisma.sql`day BETWEEN ${from}::date AND ${to}::date`;
  if (basis === 'collected') {
    return Prisma.sql`
      SELECT "saleId", day, collected, earned, "fromSuppliers", exchange FROM "SaleChange" WHERE ${inSpan}`;
  }
  return Prisma.sql`
    SELECT "saleId", day, collected, 0 AS earned, 0 AS "fromSuppliers", exchange FROM "SaleChange" WHERE ${inSpan}
    UNION ALL
    SELECT "saleId", day, 0,
      CASE WHEN kind IN ('supplier_commission_due', 'supplier_paid_us') THEN 0 ELSE -amount END,
      CASE WHEN kind IN ('supplier_commission_due', 'supplier_paid_us') THEN -amount ELSE 0 END, 0
    FROM "JournalLine" WHERE account = 'commission' AND kind <> 'opening' AND "saleId" IS NOT NULL AND ${inSpan}`;
}

/** Rows of `saleId` and `description`: lines with no cost entered, whose whole price counts as commission. */
export const UNCOSTED_LINES = Prisma.sql`
  SELECT coalesce(l."bookingId", i.id) AS "saleId", l.description
  FROM "SaleLine" l
  LEFT JOIN "InvoiceLine" billed ON l."bookingId" IS NULL AND billed."saleLineId" = l.id
  LEFT JOIN "Invoice" i ON i.id = billed."invoiceId" AND i.status <> 'void' AND NOT i.opening
  WHERE l.kind = 'standard' AND l."unitCost" IS NULL AND l.status <> 'cancelled' AND l.amount > 0`;
