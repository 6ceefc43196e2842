import type { Context } from '#server/platform/context.ts';
import type { Account, EntryKind } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay, type Day, dayToDate } from '#shared/days.ts';
import { requireOpenAccount } from './open-account.ts';
import { firstOpenDay } from './open-day.ts';
import { restateSale } from './sale-position.ts';

/** Whom and what a line is about. */
interface Names {
  clientId?: string | null;
  supplierId?: string | null;
  saleLineId?: string | null;
  cashAccountId?: string | null;
  /** On a receivable, the invoice whose balance it moves. */
  invoiceId?: string | null;
  saleId?: string | null;
}

/** A sale is a booking, or an invoice that has none. */
export const saleOf = (invoice: { id: string; bookingId: string | null }): string =>
  invoice.bookingId ?? invoice.id;

export interface Posting extends Names {
  account: Account;
  /** Centavos: a debit is positive, a credit negative. */
  amount: Minor;
}

export function debit(account: Account, amount: Minor, names: Names): Posting {
  return { account, amount, ...names };
}

export function credit(account: Account, amount: Minor, names: Names): Posting {
  return { account, amount: -amount, ...names };
}

interface Entry {
  kind: EntryKind;
  day: Day;
  invoiceId?: string | null;
  paymentId?: string | null;
  sourceId?: string | null;
  memo?: string | null;
  reversesId?: string;
  postings: Posting[];
}

/** Call it in the act's own transaction. The database refuses to commit an entry that does not balance. */
export async function postEntry(ctx: Context, { postings, ...entry }: Entry): Promise<void> {
  const lines = postings.filter(({ amount }) => amount !== 0);
  if (lines.length === 0) return;

  const day = dayToDate(await firstOpenDay(ctx, entry.day));
  await ctx.db.journalEntry.create({
    data: {
      ...entry,
      day,
      createdAt: ctx.clock.now(),
      lines: { createMany: { data: lines.map((line) => ({ ...line, kind: entry.kind, day })) } },
    },
    select: { id: true },
  });
  for (const { saleId } of lines) if (saleId) await restateSale(ctx, saleId, entry.day);
}

/** Undoes a mistake: each entry that still stands is reversed on its own day, or the first open day after it. */
export async function reverseEntries(
  ctx: Context,
  source:
    { paymentId: string } | { sourceId: string; kind?: EntryKind } | { invoiceId: string; kind: EntryKind },
): Promise<void> {
  const entries = await ctx.db.journalEntry.findMany({
    where: { ...source, reversesId: null, reversal: null },
    include: { lines: { orderBy: { id: 'asc' } } },
    orderBy: { id: 'asc' },
  });
  for (const { id, kind, day, invoiceId, paymentId, sourceId, lines } of entries) {
    // A retired account holds nothing, and must stay so.
    for (const accountId of new Set(lines.map((line) => line.cashAccountId)))
      if (accountId) await requireOpenAccount(ctx, accountId, 'id');
    const postings = lines.map(
      ({ account, amount, clientId, supplierId, saleLineId, cashAccountId, invoiceId, saleId }) =>
        credit(account, Number(amount), {
          clientId,
          supplierId,
          saleLineId,
          cashAccountId,
          invoiceId,
          saleId,
        }),
    );
    await postEntry(ctx, {
      kind,
      day: dateToDay(day),
      invoiceId,
      paymentId,
      sourceId,
      reversesId: id,
      postings,
    });
  }
}
