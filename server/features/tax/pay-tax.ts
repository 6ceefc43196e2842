import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { dayToDate, formatDay } from '#shared/days.ts';
import type { WithReason } from '#shared/features/invoices.ts';
import type { PayTaxInput } from '#shared/features/tax.ts';
import { credit, debit, postEntry, reverseEntries } from '../books/journal.ts';
import { requireOpenAccount } from '../books/open-account.ts';
import { spanOf } from './tax-year.ts';

const labelOf = ({ year, quarter }: { year: number; quarter: number }): string =>
  `Income tax Q${quarter} ${year}`;

/** The worksheet is an estimate, so the amount need not be the one that it shows. */
export function payTax(ctx: Context, input: PayTaxInput): Promise<{ id: string }> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const { year, quarter, amount, cashAccountId, idempotencyKey, date = today(ctx.clock) } = input;
  const requestHash = sha256(JSON.stringify(input));
  const { from } = spanOf(year, quarter);
  if (from > today(ctx.clock)) throw new AppError('QUARTER_NOT_BEGUN', { year, quarter });
  if (date > today(ctx.clock)) throw invalidField('date', 'Enter today or an earlier day');
  if (date < from) throw invalidField('date', `Enter ${formatDay(from)}, when the quarter began, or later`);

  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `tax payment ${idempotencyKey}`);
    const earlier = await ctx.db.taxPayment.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return { id: earlier.id };
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: labelOf(earlier) });

    await requireOpenAccount(ctx, cashAccountId, 'cashAccountId');
    const { id } = await ctx.db.taxPayment.create({
      data: { ...input, date: dayToDate(date), requestHash, createdAt: ctx.clock.now() },
    });
    await postEntry(ctx, {
      kind: 'tax_paid',
      day: date,
      sourceId: id,
      memo: labelOf(input),
      postings: [debit('tax_paid', amount, {}), credit('cash', amount, { cashAccountId })],
    });
    await recordEvent(ctx, 'tax_payment.recorded', { id }, { year, quarter, amount });
    return { id };
  });
}

export function voidTaxPayment(ctx: Context, { id, reason }: WithReason): Promise<void> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  return inTransaction(ctx, async (ctx) => {
    const payment = found(await ctx.db.taxPayment.findUnique({ where: { id } }), 'tax payment');
    const { count } = await ctx.db.taxPayment.updateMany({
      where: { id, voidReason: null },
      data: { voidReason: reason },
    });
    if (count === 0) throw wrongState('tax payment', 'already void', 'voided');

    await reverseEntries(ctx, { sourceId: id });
    const { year, quarter, amount } = payment;
    await recordEvent(ctx, 'tax_payment.voided', { id }, { year, quarter, amount: Number(amount), reason });
  });
}
