import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import type { Booking, Invoice } from '#server/platform/generated/client.ts';
import {
  BASE_CURRENCY,
  type Currency,
  type DecimalText,
  formatMoney,
  type Minor,
  sum,
} from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import type { RecordPaymentInput } from '#shared/features/payments.ts';
import { convert, type Pricing, toBase } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { rateToFreeze } from '../rates/rate-on.ts';

interface Share {
  invoice: Invoice;
  amount: Minor;
}

export interface PaymentPlan extends Pricing {
  date: Day;
  baseAmount: Minor;
  fee: Minor;
  taxWithheld: Minor;
  baseTaxWithheld: Minor;
  bookingId: string | null;
  depositRate: DecimalText | null;
  allocations: { invoiceId: string; amount: Minor; exchangeRate: DecimalText; paymentAmount: Minor }[];
}

export function checkPayable({ invoice, amount }: Share, clientId: string, field: string): void {
  const { number, status } = invoice;
  if (invoice.testUserId) throw new AppError('TEST_RECORD');
  if (invoice.clientId !== clientId) throw new AppError('OTHER_CLIENTS_INVOICE', { number }, field);
  if (status !== 'sent') {
    throw new AppError(
      'INVOICE_NOT_PAYABLE',
      { number, state: status === 'draft' ? 'a draft' : status },
      field,
    );
  }
  if (amount > invoice.balance) {
    throw new AppError(
      'ABOVE_BALANCE',
      { number, balance: formatMoney(Number(invoice.balance), invoice.currency) },
      field,
    );
  }
}

async function depositBooking(
  ctx: Context,
  { bookingId, clientId, allocations }: RecordPaymentInput,
): Promise<Booking | null> {
  if (!bookingId) return null;
  const booking = found(
    await ctx.db.booking.findUnique({ where: { id: bookingId } }),
    'booking',
    'bookingId',
  );
  if (!mayBill(ctx, booking)) throw new AppError('NOT_BOOKING_OWNER');
  if (booking.testUserId) throw new AppError('TEST_RECORD');
  if (booking.clientId !== clientId)
    throw new AppError('OTHER_CLIENTS_BOOKING', { number: booking.number }, 'bookingId');
  if (booking.status === 'cancelled') throw wrongState('booking', booking.status, 'given a deposit');
  if (allocations.length > 0)
    throw invalidField('allocations', 'A deposit finds its booking’s invoices by itself. Leave these out.');
  return booking;
}

/** Locks the invoices, so that their balances hold until the payment commits. */
async function lockShares(ctx: Context, input: RecordPaymentInput): Promise<Share[]> {
  const ids = input.allocations.map(({ invoiceId }) => invoiceId);
  await lockRows(ctx.db, 'Invoice', ids);
  const invoices = await ctx.db.invoice.findMany({
    where: { id: { in: ids } },
    include: { booking: { select: { ownerId: true } } },
  });

  const isOneOwnBooking =
    new Set(invoices.map(({ bookingId }) => bookingId)).size === 1 &&
    invoices.every(({ booking }) => mayBill(ctx, booking));
  if (!isOneOwnBooking && !can(ctx.actor, 'finance:create')) throw new AppError('NOT_BOOKING_OWNER');

  return input.allocations.map(({ invoiceId, amount }, index) => {
    const field = `allocations.${index}.amount`;
    const share = {
      invoice: found(
        invoices.find(({ id }) => id === invoiceId),
        'invoice',
        field,
      ),
      amount,
    };
    checkPayable(share, input.clientId, field);
    return share;
  });
}

/** Finds each currency's rate on the payment's day: as typed, else from the table, else as frozen on what it pays. */
function dayRates(
  ctx: Context,
  input: RecordPaymentInput,
  day: Day,
  paidIn: Currency,
  debts: (Invoice | Booking)[],
): (currency: Currency) => Promise<Pricing> {
  const foreign = [paidIn, ...debts.map(({ currency }) => currency)].find((code) => code !== BASE_CURRENCY);
  return async (currency) => ({
    currency,
    exchangeRate: await rateToFreeze(ctx, {
      currency,
      day,
      given: currency === (foreign ?? BASE_CURRENCY) ? input.exchangeRate : null,
      fallback: debts.find((debt) => debt.currency === currency)?.exchangeRate.toFixed(),
      field: 'exchangeRate',
    }),
  });
}

/** Checks a payment against its invoices, and works out its currency, rates and shares. Call it in a transaction. */
export async function planPayment(ctx: Context, input: RecordPaymentInput): Promise<PaymentPlan> {
  const booking = await depositBooking(ctx, input);
  const shares = booking ? [] : await lockShares(ctx, input);
  const debts = booking ? [booking] : shares.map(({ invoice }) => invoice);
  const currencies = [...new Set(debts.map(({ currency }) => currency))];
  if (!input.currency && currencies.length > 1) throw new AppError('MIXED_CURRENCIES', {}, 'currency');

  const currency = input.currency ?? currencies[0] ?? BASE_CURRENCY;
  const date = input.date ?? today(ctx.clock);
  const pricingOf = dayRates(ctx, input, date, currency, debts);
  const paid = await pricingOf(currency);
  const baseAmount = toBase({ amount: input.amount, currency }, paid.exchangeRate);
  const fee = input.fee ?? 0;
  const taxWithheld = input.taxWithheld ?? 0;
  const baseTaxWithheld = toBase({ amount: taxWithheld, currency }, paid.exchangeRate);
  checkWithinLimit([baseAmount], 'amount');
  checkWithinLimit([baseTaxWithheld], 'taxWithheld');
  if (fee > input.amount)
    throw invalidField('fee', 'A fee comes out of the amount, so it cannot be more than that');

  const allocations: PaymentPlan['allocations'] = [];
  for (const { invoice, amount } of shares) {
    const billed = invoice.currency === currency ? paid : await pricingOf(invoice.currency);
    const paymentAmount = convert(amount, billed, paid);
    allocations.push({ invoiceId: invoice.id, amount, exchangeRate: billed.exchangeRate, paymentAmount });
  }
  const allocated = sum(allocations.map(({ paymentAmount }) => paymentAmount));
  if (allocated > input.amount + taxWithheld) {
    const values = {
      allocated: formatMoney(allocated, currency),
      amount: formatMoney(input.amount + taxWithheld, currency),
    };
    throw new AppError('ABOVE_PAYMENT', values, 'amount');
  }

  const [bookingId = null, ...otherBookings] = new Set(shares.map(({ invoice }) => invoice.bookingId));
  return {
    ...paid,
    date,
    baseAmount,
    fee,
    taxWithheld,
    baseTaxWithheld,
    allocations,
    bookingId: booking?.id ?? (otherBookings.length === 0 ? bookingId : null),
    depositRate: booking && (await pricingOf(booking.currency)).exchangeRate,
  };
}
