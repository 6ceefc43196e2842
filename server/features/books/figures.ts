import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Account } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';

/** What the journal says of some of its lines, in centavos. */
export interface Figures {
  /** What was invoiced, suppliers' share included. */
  sales: Minor;
  netCommission: Minor;
  /** What clients paid, less refunds. */
  collected: Minor;
  receivable: Minor;
  clientCredit: Minor;
}

export async function journalFigures(ctx: Context, where: Prisma.JournalLineWhereInput): Promise<Figures> {
  const groups = await ctx.db.journalLine.groupBy({ by: ['account', 'kind'], where, _sum: { amount: true } });
  const debits = (account: Account, kinds?: string[]): Minor =>
    sum(
      groups
        .filter((group) => group.account === account && (kinds?.includes(group.kind) ?? true))
        .map((group) => Number(group._sum.amount)),
    );

  return {
    sales: debits('receivable', ['invoice_issued']),
    netCommission: 0 - debits('commission') - debits('exchange_difference'),
    collected: debits('cash', ['client_paid', 'refund']),
    receivable: debits('receivable'),
    clientCredit: 0 - debits('client_credit'),
  };
}
