import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { SaleLine } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';
import type { PricedDocument } from '#shared/features/quotes.ts';
import type { Pricing } from '#shared/money.ts';
import { priceDocument } from '../quotes/price-document.ts';

type Billed = Record<'total' | 'baseTotal' | 'balance' | 'baseBalance', Minor> & {
  lines: { createMany: { data: Prisma.InvoiceLineCreateManyInvoiceInput[] } };
};

/** A draft's lines and totals, for these sale lines. */
export function billedLines(saleLines: SaleLine[]): Billed {
  const data = saleLines.map(
    ({ id, status, position, description, quantity, unitPrice, discountPercent, amount, baseAmount }) => ({
      saleLineId: id,
      position,
      description: status === 'cancelled' ? `${description} (cancelled)` : description,
      quantity,
      unitPrice: status === 'cancelled' ? 0 : unitPrice,
      discountPercent,
      amount,
      baseAmount,
    }),
  );
  const total = sum(data.map(({ amount }) => Number(amount)));
  const baseTotal = sum(data.map(({ baseAmount }) => Number(baseAmount)));
  return { total, baseTotal, balance: total, baseBalance: baseTotal, lines: { createMany: { data } } };
}

/** Makes the sale lines of an invoice from scratch. They belong to no booking. */
export async function writeSaleLines(
  ctx: Context,
  input: PricedDocument,
  previous: SaleLine[] = [],
): Promise<Pricing & { saleLines: SaleLine[] }> {
  const { currency, exchangeRate, lines } = await priceDocument(ctx, input, previous);
  const direct = lines.findIndex(({ kind }) => kind === 'paid_direct');
  if (direct >= 0)
    throw invalidField(
      `lines.${direct}.kind`,
      'A line that the client pays direct is never billed. Put it on a quote',
    );
  return { currency, exchangeRate, saleLines: await ctx.db.saleLine.createManyAndReturn({ data: lines }) };
}
