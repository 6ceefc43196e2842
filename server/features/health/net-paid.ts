import { Prisma } from '#server/platform/db/client.ts';
import type { Among } from '../clients/client-ranges.ts';

/**
 * The lines that add up to a client's lifetime value in centavos: what they paid, before fees and with the tax that they
 * withheld, less refunds. A deposit from before the books began counts too, or refunding it would leave them
 * below zero.
 */
export function paidLinesSql(clients: Among): Prisma.Sql {
  return Prisma.sql`
    SELECT "clientId", CASE kind WHEN 'opening' THEN -amount ELSE amount END AS paid
    FROM "JournalLine" WHERE ${clients(Prisma.sql`"clientId"`)} AND (
      account IN ('cash', 'fees', 'tax_withheld') AND kind IN ('client_paid', 'refund')
      OR account = 'client_credit' AND kind = 'opening'
    )`;
}

export function netPaidSql(clientId: Prisma.Sql): Prisma.Sql {
  const lines = paidLinesSql((column) => Prisma.sql`${column} = ${clientId}`);
  return Prisma.sql`SELECT coalesce(sum(paid), 0)::bigint AS "netPaid" FROM (${lines}) lines`;
}
