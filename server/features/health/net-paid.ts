import { Prisma } from '#server/platform/db/client.ts';

/**
 * A client's lifetime value in centavos: what they paid, before fees and with the tax that they withheld, less refunds.
 * A deposit from before the books began counts too, or refunding it would leave them below zero.
 */
export function netPaidSql(clientId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT coalesce(sum(CASE kind WHEN 'opening' THEN -amount ELSE amount END), 0)::bigint AS "netPaid"
    FROM "JournalLine" WHERE "clientId" = ${clientId} AND (
      account IN ('cash', 'fees', 'tax_withheld') AND kind IN ('client_paid', 'refund')
      OR account = 'client_credit' AND kind = 'opening'
    )`;
}
