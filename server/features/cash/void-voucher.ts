import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import { reverseEntries } from '../books/journal.ts';
import { changingBooks } from '../rates/changing-books.ts';
import { getVoucher } from './read-vouchers.ts';

export function voidVoucher(ctx: Context, { id, reason }: WithReason): Promise<void> {
  return changingBooks(ctx, `voucher ${id}`, async (ctx) => {
    const { kind, number, amount, voidReason } = await getVoucher(ctx, id);
    if (voidReason !== null) throw wrongState('entry', 'void', 'voided again');

    await ctx.db.voucher.update({ where: { id, voidReason: null }, data: { voidReason: reason } });
    await reverseEntries(ctx, { sourceId: id });
    await recordEvent(ctx, 'voucher.voided', { id }, { kind, number, amount, reason });
  });
}
