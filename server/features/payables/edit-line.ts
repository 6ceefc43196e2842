import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import { dayToDate } from '#shared/days.ts';
import type { SetCommissionInput, SetDueDateInput } from '#shared/features/payables.ts';
import { atCostRate, lockSaleLines, type SoldLine } from '../books/sale-cost.ts';
import { bookCommission } from '../books/sell-lines.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import type { LineMoney } from './line-money.ts';
import { getLine } from './read-payables.ts';

/** Runs an edit on a sold line that nobody has changed since it was read. */
export function editLine(
  ctx: Context,
  { id, version }: { id: string; version: number },
  edit: (ctx: Context, line: SoldLine) => Promise<void>,
): Promise<LineMoney> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  return inTransaction(ctx, async (ctx) => {
    // Invoices first, as issuing and voiding do.
    const billed = await ctx.db.invoiceLine.findMany({
      where: { saleLineId: id },
      select: { invoiceId: true },
    });
    await lockRows(
      ctx.db,
      'Invoice',
      billed.map(({ invoiceId }) => invoiceId),
    );
    const line = found(
      (await lockSaleLines(ctx, [id])).find(({ supplierDueDate }) => supplierDueDate),
      'line',
    );
    if (line.costVersion !== version) throw new AppError('STALE_VERSION', { record: 'line' });
    await edit(ctx, line);
    return getLine(ctx, id);
  });
}

export function setDueDate(ctx: Context, { dueDate, of, ...input }: SetDueDateInput): Promise<LineMoney> {
  return editLine(ctx, input, async (ctx, { id }) => {
    const day = dayToDate(dueDate);
    await ctx.db.saleLine.update({
      where: { id },
      data: {
        ...(of === 'payable' ? { supplierDueDate: day } : { claimDueDate: day }),
        costVersion: { increment: 1 },
      },
    });
    await recordEvent(ctx, 'payable.rescheduled', { id }, { day: dueDate, of });
  });
}

/** Sets the whole commission that the supplier pays for a line. Zero takes it back. */
export function setCommission(
  ctx: Context,
  { commission, dueDate, ...input }: SetCommissionInput,
): Promise<LineMoney> {
  return editLine(ctx, input, async (ctx, line) => {
    const { id, opening, costCurrency: currency } = line;
    if (opening)
      throw invalidField('commission', 'An opening balance is not a sale, so it earns no commission.');
    const received = Number(line.commissionReceived);
    if (commission < received) {
      throw invalidField(
        'commission',
        `${formatMoney(received, currency)} was already received. Void that receipt first.`,
      );
    }
    checkWithinLimit([atCostRate(line, commission)], 'commission');
    await bookCommission(ctx, line, commission, dueDate);
    await recordEvent(ctx, 'payable.commission_set', { id }, { amount: commission, currency });
  });
}
