import type { UserContext } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { dayToDate } from '#shared/days.ts';
import type { OpenPayableInput } from '#shared/features/opening.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import { bringForward, valueOn } from './bring-forward.ts';
import type { OpeningView } from './read-opening.ts';

/** What is still owed to a supplier: a line with a cost, and no price, booking or invoice. */
export function openPayable(ctx: UserContext, input: OpenPayableInput): Promise<OpeningView> {
  const { supplierId, description, dueDate, amount, currency } = input;
  return bringForward(ctx, input, async (ctx, eve) => {
    found(
      await ctx.db.supplier.findFirst({ where: { id: supplierId, trashedAt: null } }),
      'supplier',
      'supplierId',
    );
    const { exchangeRate, baseAmount } = await valueOn(ctx, eve, input);
    const { id: saleLineId } = await ctx.db.saleLine.create({
      data: {
        opening: true,
        kind: 'standard',
        status: 'confirmed',
        position: 0,
        description,
        quantity: 1,
        unitPrice: 0,
        discountPercent: 0,
        amount: 0,
        baseAmount: 0,
        supplierId,
        supplierDueDate: dayToDate(dueDate),
        unitCost: amount,
        cost: amount,
        costCurrency: currency,
        costRate: exchangeRate,
        baseCost: baseAmount,
      },
    });
    await postEntry(ctx, {
      kind: 'opening',
      day: eve,
      sourceId: saleLineId,
      postings: [
        debit('owner_equity', baseAmount, {}),
        credit('supplier_payable', baseAmount, { saleLineId, supplierId }),
      ],
    });
    return { kind: 'payable', saleLineId, amount, currency, baseAmount };
  });
}
