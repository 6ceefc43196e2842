import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Account, EntryKind } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay, type Day, daySpan, dayToDate } from '#shared/days.ts';
import type { StatementInput } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { requireClient } from '../clients/read-clients.ts';
import { INVOICE_SUMMARY_INCLUDE, invoiceSummary, type InvoiceSummary } from './invoice-view.ts';

const MAX_ENTRIES = 2000;
const MAX_OPEN_INVOICES = 200;
/** Together, what a client owes less what is held for them. Applying credit moves neither way. */
const CLIENT_ACCOUNTS: Account[] = ['receivable', 'client_credit'];

const LABELS: Partial<Record<EntryKind, string>> = {
  invoice_issued: 'Invoice',
  client_paid: 'Payment',
  credit_note: 'Credit note',
  refund: 'Refund',
  credit_applied: 'Exchange adjustment',
  credit_released: 'Exchange adjustment',
  opening: 'Opening balance',
};

interface StatementRow {
  id: string;
  day: Day;
  label: string;
  number: string | null;
  link: string | null;
  /** A charge is positive; a payment or a credit, negative. */
  amount: Minor;
  balance: Minor;
}

/** In centavos, from the journal. A negative balance is in the client's favour. */
export interface Statement {
  client: { id: string; name: string };
  broughtForward: Minor;
  rows: StatementRow[];
  balance: Minor;
  /** As they stand today, the earliest due first. */
  openInvoices: InvoiceSummary[];
}

async function movements(
  ctx: Context,
  { clientId, from, to }: StatementInput,
): Promise<Omit<StatementRow, 'balance'>[]> {
  const sums = await ctx.db.journalLine.groupBy({
    by: ['entryId'],
    where: { clientId, account: { in: CLIENT_ACCOUNTS }, day: daySpan({ from, to }) },
    _sum: { amount: true },
    having: { amount: { _sum: { not: 0 } } },
    orderBy: { entryId: 'asc' },
    take: MAX_ENTRIES + 1,
  });
  if (sums.length > MAX_ENTRIES)
    throw new AppError('STATEMENT_TOO_LONG', { limit: MAX_ENTRIES.toLocaleString('en-PH') });
  const amounts = new Map(sums.map(({ entryId, _sum }) => [entryId, Number(_sum.amount)]));
  const entries = await ctx.db.journalEntry.findMany({
    where: { id: { in: [...amounts.keys()] } },
    include: {
      invoice: { select: { number: true } },
      payment: { select: { number: true } },
      reverses: { select: { day: true, memo: true } },
      reversal: { select: { day: true } },
    },
    orderBy: [{ day: 'asc' }, { id: 'asc' }],
  });

  return entries.flatMap(
    ({
      id,
      kind: posted,
      day,
      memo,
      sourceId,
      invoiceId,
      invoice,
      paymentId,
      payment,
      reverses,
      reversal,
    }) => {
      // A mistake that was undone on its own day never happened, as far as the client is concerned.
      if ((reverses ?? reversal)?.day.getTime() === day.getTime()) return [];
      // A credit note on an opening invoice is posted as an opening entry.
      const kind = posted === 'opening' && invoiceId && sourceId !== invoiceId ? 'credit_note' : posted;
      const label = LABELS[kind] ?? 'Adjustment';
      // An accountant's own memo is not for the client.
      const ownNumber = kind === 'credit_note' || kind === 'refund' ? (memo ?? reverses?.memo) : null;
      return {
        id,
        day: dateToDay(day),
        label: reverses ? `${label} voided` : label,
        number: ownNumber ?? invoice?.number ?? payment?.number ?? null,
        link: invoiceId ? linkTo.invoice(invoiceId) : paymentId && linkTo.payment(paymentId),
        amount: amounts.get(id) ?? 0,
      };
    },
  );
}

export async function getStatement(ctx: Context, input: StatementInput): Promise<Statement> {
  const { id: clientId, name } = await requireClient(ctx, input.clientId);
  const earlier = await ctx.db.journalLine.aggregate({
    where: { clientId, account: { in: CLIENT_ACCOUNTS }, day: { lt: dayToDate(input.from) } },
    _sum: { amount: true },
  });
  const broughtForward = Number(earlier._sum.amount ?? 0);
  let balance = broughtForward;
  const rows = (await movements(ctx, input)).map((row) => ({ ...row, balance: (balance += row.amount) }));
  const open = await ctx.db.invoice.findMany({
    where: { clientId, status: 'sent', testUserId: null },
    include: INVOICE_SUMMARY_INCLUDE,
    orderBy: [{ nextDueDate: 'asc' }, { id: 'asc' }],
    take: MAX_OPEN_INVOICES,
  });
  const openInvoices = open.map((invoice) => invoiceSummary(ctx, invoice));
  return { client: { id: clientId, name }, broughtForward, rows, balance, openInvoices };
}
