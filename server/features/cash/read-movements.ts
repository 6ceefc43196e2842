import type { Context } from '#server/platform/context.ts';
import type { EntryKind } from '#server/platform/generated/client.ts';
import { readPage } from '#server/platform/paging.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, daySpan } from '#shared/days.ts';
import { type MovementsInput, voucherLink } from '#shared/features/cash.ts';
import { linkTo } from '#shared/links.ts';
import type { Page } from '#shared/lists.ts';

interface Movement {
  id: string;
  day: Day;
  kind: EntryKind;
  isReversal: boolean;
  number: string | null;
  /** Who paid or was paid, or what it was for. */
  detail: string | null;
  link: string | null;
  /** Money in is positive. */
  amount: Minor;
  /** The account's, after this movement. */
  balance: Minor;
}

const NAME = { select: { id: true, name: true } };

/** An entry's lines have its day, so their index is enough. */
async function countMovements({ db }: Context, { id, to }: MovementsInput): Promise<number> {
  const [row] = await db.$queryRaw<{ total: number }[]>`
    SELECT count(*)::int AS total FROM (
      SELECT DISTINCT day, "entryId" FROM "JournalLine"
      WHERE "cashAccountId" = ${id}::uuid AND day <= ${to ?? 'infinity'}::date
    ) entries`;
  return row?.total ?? 0;
}

async function balanceAfter(
  { db }: Context,
  accountId: string,
  entry: { id: string; day: Date },
): Promise<Minor> {
  const [row] = await db.$queryRaw<{ balance: bigint | null }[]>`
    SELECT sum(amount)::bigint AS balance FROM "JournalLine"
    WHERE "cashAccountId" = ${accountId}::uuid AND (day, "entryId") <= (${dateToDay(entry.day)}::date, ${entry.id}::uuid)`;
  return Number(row?.balance ?? 0);
}

/** Newest first. Nothing filters rows out of the middle, so each balance follows from the one above. */
export async function listMovements(ctx: Context, input: MovementsInput): Promise<Page<Movement>> {
  const cashAccountId = input.id;
  const include = {
    lines: { select: { cashAccountId: true, amount: true, client: NAME, supplier: NAME } },
    payment: { select: { number: true } },
    reverses: { select: { memo: true } },
  };
  let running = 0;
  const page = await readPage(input, {
    sort: { field: 'day', type: 'time', order: 'desc' },
    where: [{ day: daySpan(input), lines: { some: { cashAccountId } } }],
    // The balance is summed here, while the total is still being counted.
    async find(query) {
      const entries = await ctx.db.journalEntry.findMany({ ...query, include });
      if (entries[0]) running = await balanceAfter(ctx, cashAccountId, entries[0]);
      return entries;
    },
    count: () => countMovements(ctx, input),
    view: (entry) => entry,
  });
  const vouchers = await ctx.db.voucher.findMany({
    where: { id: { in: page.items.flatMap(({ sourceId }) => sourceId ?? []) } },
    include: { fromAccount: NAME, toAccount: NAME },
  });

  const items = page.items.map(({ id, day, kind, lines, ...entry }): Movement => {
    const own = lines.filter((line) => line.cashAccountId === cashAccountId);
    const amount = sum(own.map((line) => Number(line.amount)));
    const balance = running;
    running -= amount;

    const voucher = vouchers.find((each) => each.id === entry.sourceId);
    const client = lines.find((line) => line.client)?.client;
    const supplier = lines.find((line) => line.supplier)?.supplier;
    const isWithSupplier = kind === 'supplier_paid' || kind === 'supplier_paid_us';
    const route = voucher?.toAccount && `${voucher.fromAccount?.name} to ${voucher.toAccount.name}`;
    return {
      id,
      day: dateToDay(day),
      kind,
      isReversal: entry.reverses !== null,
      number: entry.memo ?? entry.reverses?.memo ?? entry.payment?.number ?? null,
      detail:
        route ?? voucher?.payee ?? voucher?.description ?? (isWithSupplier ? supplier : client)?.name ?? null,
      link:
        (voucher && voucherLink(voucher.id)) ??
        (entry.paymentId && linkTo.payment(entry.paymentId)) ??
        (isWithSupplier && supplier ? linkTo.supplier(supplier.id) : null),
      amount,
      balance,
    };
  });
  return { ...page, items };
}
