import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Account, EntryKind } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';

/** What the journal says of some of its lines, in centavos. */
export interface Figures {
  /** What was invoiced or paid direct to suppliers, less credit notes. The suppliers' share is included. */
  sales: Minor;
  netCommission: Minor;
  /** What clients paid, before fees and with the tax that they withheld, less refunds. */
  collected: Minor;
  receivable: Minor;
  clientCredit: Minor;
}

export async function journalFigures(ctx: Context, where: Prisma.JournalLineWhereInput): Promise<Figures> {
  const groups = await ctx.db.journalLine.groupBy({ by: ['account', 'kind'], where, _sum: { amount: true } });
  const debits = (accounts: Account[], counts: (kind: EntryKind) => boolean = () => true): Minor =>
    sum(
      groups
        .filter(({ account, kind }) => accounts.includes(account) && counts(kind))
        .map((group) => Number(group._sum.amount)),
    );
  const isBilling = (kind: EntryKind): boolean => kind === 'invoice_issued' || kind === 'credit_note';
  const isCollection = (kind: EntryKind): boolean => kind === 'client_paid' || kind === 'refund';
  const isNew = (kind: EntryKind): boolean => kind !== 'opening';

  return {
    sales: debits(['receivable'], isBilling) - debits(['direct_sales'], isNew),
    netCommission: 0 - debits(['commission', 'exchange_difference'], isNew),
    collected: debits(['cash', 'fees', 'tax_withheld'], isCollection),
    receivable: debits(['receivable']),
    clientCredit: 0 - debits(['client_credit']),
  };
}
