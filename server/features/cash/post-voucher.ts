import { today } from '#server/platform/clock.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { ExpenseCategory, VoucherKind } from '#server/platform/generated/client.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { Minor } from '#shared/currency.ts';
import { type Day, dayToDate } from '#shared/days.ts';
import { postEntry, type Posting } from '../books/journal.ts';
import { requireOpenAccount } from '../books/open-account.ts';
import { changingBooks } from '../rates/changing-books.ts';
import { getVoucher, type VoucherView } from './read-vouchers.ts';

const SERIES = { transfer: 'TRF', expense: 'EXP', manual: 'JV' } as const;

interface Request {
  idempotencyKey: string;
  date?: Day;
  description?: string | null;
}

interface Plan {
  kind: VoucherKind;
  amount: Minor;
  fee?: Minor;
  fromAccountId?: string;
  toAccountId?: string;
  category?: ExpenseCategory;
  payee?: string;
  /** Each cash account that it touches, by the input field that named it. */
  accounts: Record<string, string>;
  postings: Posting[];
}

/** Numbers, stores and posts a voucher, once for each idempotency key. */
export function postVoucher(
  ctx: UserContext,
  request: Request,
  { accounts, postings, ...columns }: Plan,
): Promise<VoucherView> {
  const { idempotencyKey, description, date = today(ctx.clock) } = request;
  const { kind, amount, payee } = columns;
  const requestHash = sha256(JSON.stringify(request));
  if (date > today(ctx.clock))
    throw invalidField('date', 'Enter the day that the money moved: today or earlier');

  return changingBooks(ctx, `voucher ${idempotencyKey}`, async (ctx) => {
    const earlier = await ctx.db.voucher.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return getVoucher(ctx, earlier.id);
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: earlier.number });

    for (const [field, id] of Object.entries(accounts)) await requireOpenAccount(ctx, id, field);
    const number = await nextNumber(ctx, SERIES[kind]);
    const voucher = await ctx.db.voucher.create({
      data: {
        ...columns,
        number,
        description,
        idempotencyKey,
        requestHash,
        date: dayToDate(date),
        recordedById: ctx.actor.id,
        searchText: searchText(number, payee, description),
        createdAt: ctx.clock.now(),
      },
    });
    await postEntry(ctx, { kind, day: date, sourceId: voucher.id, memo: number, postings });
    await recordEvent(ctx, 'voucher.posted', voucher, { kind, number, amount });
    return getVoucher(ctx, voucher.id);
  });
}
