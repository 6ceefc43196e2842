import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import type { Change } from '#shared/features/cancellation.ts';
import { type LineInput, MAX_LINES } from '#shared/features/quotes.ts';
import { lineFigures } from '#shared/lines.ts';
import { toBase } from '#shared/money.ts';
import { atCostRate, moveLine } from '../books/sale-cost.ts';
import { bookCommission, postDirectSale, sellLines } from '../books/sell-lines.ts';
import { changeCost } from '../payables/change-cost.ts';
import { type Priced, priceDocument } from '../quotes/price-document.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { asFinance } from './change-rights.ts';
import type { BookingState } from './booking-state.ts';
import { PRICE_CHANGE, type Revision } from './plan-change.ts';

/** Brings a line to what is now sold. Its invoice keeps what was billed. */
export async function reviseLine(
  ctx: Context,
  { booking, pricing }: BookingState,
  revision: Revision,
  reason: string,
): Promise<void> {
  const { line, field, quantity, unitPrice, unitCost, amount, commission } = revision;
  const { cost, ...penaltyAndWaived } = revision.costs;
  const baseAmount = toBase({ amount, currency: pricing.currency }, pricing.exchangeRate);
  checkWithinLimit([amount, baseAmount, commission], `${field}.unitPrice`);
  checkWithinLimit([cost, atCostRate(line, cost)], `${field}.penalty`);

  const costPricing = { currency: line.costCurrency, exchangeRate: line.costRate.toFixed() };
  for (const extra of revision.extras) {
    const figures = lineFigures(
      { ...extra, discountPercent: line.discountPercent.toFixed() },
      pricing,
      costPricing,
    );
    checkWithinLimit(Object.values({ ...figures }), `${field}.unitPrice`);
  }

  const isDirect = line.kind === 'paid_direct';
  if (booking.testUserId) {
    if (!isDirect) await moveLine(ctx, line, { cost });
  } else {
    if (isDirect) await postDirectSale(ctx, line, baseAmount - Number(line.baseAmount));
    else if (cost !== Number(line.cost)) await changeCost(ctx, line, cost);
    if (commission !== Number(line.commission)) {
      const { claimDueDate } = await ctx.db.saleLine.findUniqueOrThrow({ where: { id: line.id } });
      await bookCommission(ctx, line, commission, dateToDay(claimDueDate) ?? today(ctx.clock));
    }
  }
  const isSameSale =
    quantity.equals(line.quantity) &&
    unitPrice === Number(line.unitPrice) &&
    (unitCost === null || BigInt(unitCost) === line.unitCost) &&
    penaltyAndWaived.waivedPenalty === Number(line.waivedPenalty);
  await ctx.db.saleLine.update({
    where: { id: line.id },
    data: {
      ...(quantity.isZero()
        ? { status: 'cancelled', cancelledAt: ctx.clock.now(), cancelReason: reason }
        : { quantity, unitPrice, unitCost }),
      amount,
      baseAmount,
      baseCost: isDirect ? baseAmount : undefined,
      ...penaltyAndWaived,
      changeCount: { increment: isSameSale ? 0 : 1 },
      costVersion: { increment: 1 },
    },
  });
}

/** The penalty's cost stays on the line that the supplier is paid for, so this one has none. */
function chargeLine(description: string, unitPrice: Minor, supplierId: string | null = null): LineInput[] {
  return unitPrice > 0
    ? [{ kind: 'standard', description, quantity: '1', unitPrice, unitCost: 0, supplierId }]
    : [];
}

/** Adds what a change sells: new lines, more of invoiced ones, penalties passed on, and the fee. Returns how many. */
export async function addLines(
  ctx: Context,
  state: BookingState,
  change: Change,
  revisions: Revision[],
): Promise<number> {
  const { booking, pricing, lines: present } = state;
  const document = { clientId: booking.clientId, ...pricing };
  const price = async (ctx: Context, lines: LineInput[], path: string): Promise<Priced['lines']> =>
    lines.length > 0 ? (await priceDocument(ctx, { ...document, lines }, present, path)).lines : [];

  const added = await price(
    ctx,
    change.add.map(({ id: _id, ...line }) => line),
    'add',
  );
  const extras = await price(
    asFinance(ctx),
    revisions.flatMap((revision) => revision.extras),
    'lines',
  );
  const charges = await price(
    asFinance(ctx),
    [
      ...revisions.flatMap(({ line, charge }) =>
        chargeLine(`Supplier’s penalty: ${line.description}`, charge, line.supplierId),
      ),
      ...chargeLine(change.kind === 'change' ? 'Change fee' : 'Cancellation fee', change.fee ?? 0),
    ],
    'lines',
  );
  if (added.length + extras.length > 0 && present.length + added.length + extras.length > MAX_LINES)
    throw invalidField('add', `A booking holds at most ${MAX_LINES} lines.`);

  const first = Math.max(-1, ...present.map(({ position }) => position)) + 1;
  const data = [
    ...added,
    // A change of price is nothing to reserve with a supplier.
    ...extras.map((line) => ({
      ...line,
      status: line.description.startsWith(PRICE_CHANGE) ? ('confirmed' as const) : undefined,
    })),
    ...charges.map((line) => ({ ...line, isCharge: true, status: 'confirmed' as const })),
  ].map((line, at) => ({ ...line, bookingId: booking.id, position: first + at }));
  await ctx.db.saleLine.createMany({ data });
  if (!booking.testUserId) await sellLines(ctx, { bookingId: booking.id });
  return data.length;
}
