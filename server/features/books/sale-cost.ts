import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { SaleLine } from '#server/platform/generated/client.ts';
import { formatMoney, type Minor } from '#shared/currency.ts';
import { addDays, dayToDate } from '#shared/days.ts';
import { CLAIM_DAYS } from '#shared/features/payables.ts';
import { toBase } from '#shared/money.ts';
import { debit, type Posting, saleOf } from './journal.ts';

const client = { select: { id: true, name: true } } as const;
const INVOICE_REF = {
  client,
  id: true,
  number: true,
  bookingId: true,
  clientId: true,
  status: true,
  opening: true,
} as const;

export const SOLD_LINE_INCLUDE = {
  booking: { select: { id: true, number: true, clientId: true, client, startDate: true, endDate: true } },
  invoiceLines: { select: { invoice: { select: INVOICE_REF } }, orderBy: { id: 'desc' } },
} satisfies Prisma.SaleLineInclude;

export type SoldLine = Prisma.SaleLineGetPayload<{ include: typeof SOLD_LINE_INCLUDE }>;

export async function lockSaleLines(ctx: Context, ids: string[]): Promise<SoldLine[]> {
  await lockRows(ctx.db, 'SaleLine', ids);
  return ctx.db.saleLine.findMany({ where: { id: { in: ids } }, include: SOLD_LINE_INCLUDE });
}

/** Whom and what a journal line about this sale line names. */
export function lineNames(line: SoldLine): Omit<Posting, 'account' | 'amount'> {
  const invoice = line.invoiceLines[0]?.invoice;
  return {
    saleLineId: line.id,
    supplierId: line.supplierId,
    clientId: line.booking?.clientId ?? invoice?.clientId,
    saleId: line.bookingId ?? (invoice && saleOf(invoice)),
  };
}

/** In centavos, at the rate that the line froze. */
export function atCostRate(line: Pick<SaleLine, 'costCurrency' | 'costRate'>, amount: Minor): Minor {
  return toBase({ amount, currency: line.costCurrency }, line.costRate.toFixed());
}

function baseRefundDue({ basePaid, baseCost }: SaleLine): Minor {
  return Math.max(0, Number(basePaid - baseCost));
}

/**
 * Sets a locked line's cost or what was paid on it, and returns the two debits that follow: what is paid beyond the
 * cost is due back from the supplier, and the rest moves the payable.
 */
export async function moveLine(
  ctx: Context,
  line: SoldLine,
  { cost = Number(line.cost), paid = Number(line.paid) }: { cost?: Minor; paid?: Minor },
): Promise<[payable: Posting, refundDue: Posting]> {
  const isNewClaim = paid > cost && line.paid <= line.cost && line.commission === line.commissionReceived;
  const after = await ctx.db.saleLine.update({
    where: { id: line.id },
    data: {
      cost,
      paid,
      baseCost: atCostRate(line, cost),
      basePaid: atCostRate(line, paid),
      claimDueDate: isNewClaim ? dayToDate(addDays(today(ctx.clock), CLAIM_DAYS)) : undefined,
      costVersion: { increment: 1 },
    },
  });
  const change = Number(after.basePaid - line.basePaid - (after.baseCost - line.baseCost));
  const refundDue = baseRefundDue(after) - baseRefundDue(line);
  const names = lineNames(line);
  return [
    debit('supplier_payable', change - refundDue, names),
    debit('due_from_suppliers', refundDue, names),
  ];
}

/** A credit note takes `by`, in the supplier's currency, off a line's cost. The caller posts the debits that it returns. */
export async function lowerCost(ctx: Context, saleLineId: string, by: Minor): Promise<Posting[]> {
  const [line] = await lockSaleLines(ctx, [saleLineId]);
  if (!line || by === 0) return [];
  const cost = Number(line.cost);
  if (by > cost) {
    throw new AppError('ABOVE_LINE_COST', {
      line: line.description,
      cost: formatMoney(cost, line.costCurrency),
    });
  }
  await ctx.db.saleLine.update({ where: { id: saleLineId }, data: { waivedCost: { increment: by } } });
  return moveLine(ctx, line, { cost: cost - by });
}

/** Undoes `lowerCost`, and returns the credits. */
export function raiseCost(ctx: Context, saleLineId: string, by: Minor): Promise<Posting[]> {
  return lowerCost(ctx, saleLineId, -by);
}
