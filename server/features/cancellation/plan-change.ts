import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import type { Change, LineChange } from '#shared/features/cancellation.ts';
import type { LineInput } from '#shared/features/quotes.ts';
import { convert, lineAmount, prorate } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { leftToCredit } from '../invoices/credit-note-view.ts';
import type { BookingState, Line } from './booking-state.ts';
import { type Costs, costsAfter, units } from './costs-after.ts';

/** What one line becomes. */
export interface Revision {
  line: Line;
  /** Where a refusal points. */
  field: string;
  quantity: Prisma.Decimal;
  unitPrice: Minor;
  unitCost: Minor | null;
  amount: Minor;
  costs: Costs;
  /** This change's alone, in the supplier's currency. */
  penalty: Minor;
  commission: Minor;
  /** What the client is billed for the penalty. */
  charge: Minor;
  credit: { invoiceId: string; invoiceLineId: string; amount: Minor } | null;
  /** An issued invoice cannot grow, so whatever is sold on top of it gets lines of its own. */
  extras: LineInput[];
}

export const PRICE_CHANGE = 'Price change: ';

function checkKind({ booking, lines }: BookingState, change: Change): void {
  const { kind, add, travellerId } = change;
  const waivesCharges =
    kind === 'cancel_line' &&
    change.lines.every(({ saleLineId }) => lines.find(({ id }) => id === saleLineId)?.isCharge);
  if (booking.status === 'cancelled' && !waivesCharges)
    throw wrongState('booking', 'already cancelled', kind === 'cancel_booking' ? 'cancelled' : 'changed');
  if (booking.status === 'completed' && kind === 'cancel_booking')
    throw wrongState('booking', booking.status, 'cancelled');
  if (kind !== 'change' && add.length > 0)
    throw invalidField('add', 'A cancellation adds no line. Change the booking instead.');
  if ((kind === 'cancel_traveller') !== Boolean(travellerId))
    throw invalidField(
      'travellerId',
      travellerId ? 'Name a traveller only to cancel for them.' : 'Choose who is cancelling.',
    );
  if (kind === 'cancel_line' && change.lines.length === 0)
    throw invalidField('lines', 'Choose the line to cancel.');
}

function checkLine(ctx: Context, line: Line, given: LineChange, field: string): void {
  if (line.status === 'cancelled') throw wrongState('line', 'already cancelled', 'changed');
  if (typeof given.unitCost === 'number') {
    if (!can(ctx.actor, 'costs:view')) throw new AppError('NOT_ALLOWED');
    if (line.kind !== 'standard')
      throw invalidField(`${field}.unitCost`, 'This line has no cost apart from its price.');
  }
  if (given.penalty && line.kind === 'paid_direct')
    throw invalidField(
      `${field}.penalty`,
      'The client pays this supplier direct, and so pays its penalty direct too.',
    );
  if (given.charge && !given.penalty)
    throw invalidField(`${field}.charge`, 'Enter the penalty that this is for, or use the fee.');
}

/** The supplier's commission follows what it sells, but what it has already paid stays. */
function commissionAfter(line: Line, quantity: Prisma.Decimal, amount: Minor): Minor {
  const commission = Number(line.commission);
  const earned =
    line.kind === 'paid_direct' && line.amount > 0
      ? prorate(commission, amount, Number(line.amount))
      : prorate(commission, units(quantity), units(line.quantity));
  return Math.max(earned, Number(line.commissionReceived));
}

function extrasOf(
  line: Line,
  quantity: Prisma.Decimal,
  unitPrice: Minor,
  unitCost: Minor | null,
): LineInput[] {
  const like = {
    kind: line.kind,
    supplierId: line.supplierId,
    startDate: dateToDay(line.startDate),
    endDate: dateToDay(line.endDate),
    discountPercent: line.discountPercent.toFixed(),
    costCurrency: line.costCurrency,
    costRate: line.costRate.toFixed(),
  };
  const rise = unitPrice - Number(line.unitPrice);
  const kept = Prisma.Decimal.min(quantity, line.quantity);
  const more = quantity.minus(line.quantity);
  return [
    ...(rise > 0 && kept.gt(0)
      ? [
          {
            ...like,
            description: PRICE_CHANGE + line.description,
            quantity: kept.toFixed(),
            unitPrice: rise,
            unitCost: 0,
          },
        ]
      : []),
    ...(more.gt(0)
      ? [{ ...like, description: line.description, quantity: more.toFixed(), unitPrice, unitCost }]
      : []),
  ];
}

function revise({ invoices, pricing }: BookingState, line: Line, given: LineChange, field: string): Revision {
  const billed = invoices
    .flatMap((invoice) => (invoice.status === 'draft' ? [] : invoice.lines))
    .find(({ saleLineId }) => saleLineId === line.id);
  const wanted = new Prisma.Decimal(given.quantity ?? line.quantity);
  const wantedPrice = given.unitPrice ?? Number(line.unitPrice);
  const quantity = billed ? Prisma.Decimal.min(wanted, line.quantity) : wanted;
  const unitPrice = billed ? Math.min(wantedPrice, Number(line.unitPrice)) : wantedPrice;
  const ownCost = given.unitCost ?? (line.unitCost === null ? null : Number(line.unitCost));
  const unitCost = line.kind === 'pass_through' ? unitPrice : ownCost;
  const priceOf = (each: Minor): Minor =>
    lineAmount({
      quantity: quantity.toFixed(),
      unitPrice: each,
      discountPercent: line.discountPercent.toFixed(),
    });
  const amount = priceOf(unitPrice);

  // An earlier credit note may have lowered the line, and nobody gets back more than their share of what is left.
  const left = billed ? leftToCredit(billed).amount : 0;
  const atOldPrice = priceOf(Number(line.unitPrice));
  const share = line.amount > 0 ? prorate(left, Number(line.amount) - atOldPrice, Number(line.amount)) : 0;
  const credited = quantity.isZero() ? left : Math.min(left, share + atOldPrice - amount);

  const penalty = given.penalty ?? 0;
  const costPricing = { currency: line.costCurrency, exchangeRate: line.costRate.toFixed() };
  const net = billed && { before: left, after: left - credited };
  return {
    line,
    field,
    quantity,
    unitPrice,
    unitCost,
    amount,
    penalty,
    costs: costsAfter(line, { quantity, unitCost, amount, penalty, net }),
    commission: commissionAfter(line, quantity, amount),
    charge:
      given.charge ??
      (line.costCurrency === pricing.currency ? penalty : convert(penalty, costPricing, pricing)),
    credit:
      billed && credited > 0
        ? { invoiceId: billed.invoiceId, invoiceLineId: billed.id, amount: credited }
        : null,
    extras: billed ? extrasOf(line, wanted, wantedPrice, ownCost) : [],
  };
}

function changesNothing({ line, quantity, unitPrice, unitCost, penalty, extras }: Revision): boolean {
  const isSameCost =
    line.kind !== 'standard' || (unitCost === null ? null : BigInt(unitCost)) === line.unitCost;
  return (
    quantity.equals(line.quantity) &&
    unitPrice === Number(line.unitPrice) &&
    isSameCost &&
    !penalty &&
    extras.length === 0
  );
}

/** Checks a change against the booking, and works out what each line that it touches becomes. It writes nothing. */
export function planChange(ctx: Context, state: BookingState, change: Change): Revision[] {
  checkKind(state, change);
  const { kind } = change;
  const cancels = kind === 'cancel_booking' || kind === 'cancel_line';
  const named = new Set<string>();
  const revisions = change.lines.map((given, at) => {
    const field = `lines.${at}`;
    const line = found(
      state.lines.find(({ id }) => id === given.saleLineId),
      'line',
      `${field}.saleLineId`,
    );
    if (named.has(line.id)) throw invalidField(`${field}.saleLineId`, 'Name each line once.');
    named.add(line.id);
    checkLine(ctx, line, given, field);
    if (kind === 'cancel_traveller' && line.quantity.lt(given.quantity ?? 0))
      throw invalidField(`${field}.quantity`, `Enter at most ${line.quantity.toFixed()}.`);
    const { saleLineId, penalty, charge } = given;
    return revise(state, line, cancels ? { saleLineId, penalty, charge, quantity: '0' } : given, field);
  });
  if (kind === 'cancel_booking') {
    for (const line of state.lines) {
      if (line.status !== 'cancelled' && !line.isCharge && !named.has(line.id))
        revisions.push(revise(state, line, { saleLineId: line.id, quantity: '0' }, 'lines'));
    }
  }

  const real = revisions.filter((revision) => !changesNothing(revision));
  if (kind === 'change' && real.length + change.add.length === 0 && !change.fee)
    throw invalidField('lines', 'Change a quantity or a price, add a line, or enter a fee.');
  return real;
}
