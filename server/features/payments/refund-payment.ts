import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, invalidField, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { formatMoney, sum } from '#shared/currency.ts';
import { dateToDay, type Day, dayToDate, formatDay } from '#shared/days.ts';
import type { RefundInput } from '#shared/features/payments.ts';
import { prorate, toBase } from '#shared/money.ts';
import { credit, debit, postEntry, type Posting } from '../books/journal.ts';
import { requireOpenAccount } from '../books/open-account.ts';
import { lockSaleLines } from '../books/sale-cost.ts';
import { clearing, type Share, takeBack } from '../invoices/release-paid.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { rateToFreeze } from '../rates/rate-on.ts';
import { creditRefunded } from './credit-refunded.ts';
import { lockPayment } from './lock-money.ts';
import { refundView, type RefundView, type WholePayment } from './payment-view.ts';
import { draw, type Holding, type Purse, purseOf } from './purse.ts';

interface Sources extends Record<Holding, Purse> {
  shares: { allocationId: string; invoiceId: string; share: Share }[];
  postings: Posting[];
}

function refundDay(ctx: Context, payment: WholePayment, given: Day | null | undefined): Day {
  const day = given ?? today(ctx.clock);
  const paidOn = dateToDay(payment.date);
  if (day > today(ctx.clock)) throw invalidField('date', 'Record a refund once the money has left');
  if (day < paidOn)
    throw invalidField('date', `The payment came on ${formatDay(paidOn)}. Choose that day or a later one`);
  return day;
}

/** Finds the money that goes `out`: in the payment's credit, then its deposit, then its latest invoices. */
async function takeFromSources(
  ctx: Context,
  payment: WholePayment,
  out: Purse,
  invoiceId?: string | null,
): Promise<Sources> {
  const { number, clientId, currency } = payment;
  const allocations = payment.allocations
    .filter((each) => each.status === 'applied' && each.invoiceId === (invoiceId ?? each.invoiceId))
    .toReversed();
  const held = invoiceId ? 0 : Number(payment.credit + payment.deposit);
  const refundable = Math.min(
    Number(payment.amount - payment.refunded),
    held + sum(allocations.map(({ paymentAmount }) => Number(paymentAmount))),
  );
  if (out.amount > refundable) {
    throw new AppError(
      'ABOVE_REFUNDABLE',
      { number, refundable: formatMoney(refundable, currency) },
      'amount',
    );
  }

  const postings: Posting[] = [];
  function takeHolding(holding: Holding, saleId: string | null): Purse {
    const purse = purseOf(payment, holding);
    const taken = draw(purse, invoiceId ? 0 : Math.min(out.amount, purse.amount));
    postings.push(
      debit('client_credit', taken.base, { clientId, saleId }),
      debit('exchange_difference', draw(out, taken.amount).base - taken.base, { clientId, saleId }),
    );
    return taken;
  }
  const sources: Sources = {
    credit: takeHolding('credit', null),
    deposit: takeHolding('deposit', payment.bookingId),
    shares: [],
    postings,
  };

  for (const allocation of allocations) {
    const [billed, paid] = [Number(allocation.amount), Number(allocation.paymentAmount)];
    const paymentAmount = Math.min(out.amount, paid);
    if (paymentAmount === 0) continue;
    // While any of the payment stays on the invoice, so must some of the allocation, however it rounds.
    const amount =
      paymentAmount === paid ? billed : Math.min(billed - 1, prorate(billed, paymentAmount, paid));
    const share = await takeBack(ctx, allocation, { amount, paymentAmount });
    sources.shares.push({ share, allocationId: allocation.id, invoiceId: allocation.invoiceId });
    postings.push(...clearing(allocation.invoice, -share.baseAmount, -draw(out, paymentAmount).base));
  }
  return sources;
}

/** Gives back some of a verified payment. What comes off an invoice is owed again, unless a credit note goes with it. */
export function refundPayment(ctx: Context, input: RefundInput): Promise<RefundView> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const { paymentId, amount, reason, idempotencyKey } = input;
  const requestHash = sha256(JSON.stringify(input));

  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `refund ${idempotencyKey}`);
    const earlier = await ctx.db.refund.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return refundView(earlier);
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: earlier.number });

    const payment = await lockPayment(ctx, paymentId);
    if (payment.status !== 'verified') throw wrongState('payment', payment.status, 'refunded');
    const { clientId, bookingId, currency } = payment;
    const day = refundDay(ctx, payment, input.date);
    const cashAccountId = input.cashAccountId ?? payment.cashAccountId;
    await requireOpenAccount(ctx, cashAccountId, 'cashAccountId');
    const fallback = payment.exchangeRate.toFixed();
    const exchangeRate = await rateToFreeze(ctx, {
      currency,
      day,
      given: input.exchangeRate,
      fallback,
      field: 'exchangeRate',
    });
    const baseAmount = toBase({ amount, currency }, exchangeRate);
    checkWithinLimit([baseAmount], 'amount');

    const from = await takeFromSources(ctx, payment, { amount, base: baseAmount }, input.invoiceId);
    await ctx.db.payment.update({
      where: { id: paymentId, refunded: payment.refunded },
      data: {
        refunded: { increment: amount },
        credit: { decrement: from.credit.amount },
        baseCredit: { decrement: from.credit.base },
        deposit: { decrement: from.deposit.amount },
        baseDeposit: { decrement: from.deposit.base },
      },
    });
    const number = await nextNumber(ctx, 'REF');
    const refund = await ctx.db.refund.create({
      data: {
        number,
        paymentId,
        cashAccountId,
        amount,
        exchangeRate,
        baseAmount,
        reason,
        idempotencyKey,
        requestHash,
        date: dayToDate(day),
        credit: from.credit.amount,
        baseCredit: from.credit.base,
        deposit: from.deposit.amount,
        baseDeposit: from.deposit.base,
        createdAt: ctx.clock.now(),
        shares: {
          createMany: { data: from.shares.map(({ allocationId, share }) => ({ allocationId, ...share })) },
        },
      },
    });
    await postEntry(ctx, {
      kind: 'refund',
      day,
      paymentId,
      sourceId: refund.id,
      memo: number,
      postings: [...from.postings, credit('cash', baseAmount, { clientId, cashAccountId })],
    });
    await recordEvent(
      ctx,
      'refund.made',
      { id: refund.id, clientId, bookingId },
      { number, amount, currency, paymentId, reason },
    );
    if (input.creditNote) {
      // All at once, as a supplier's payment locks them. One invoice after another could deadlock with it.
      const billed = await ctx.db.invoiceLine.findMany({
        where: { invoiceId: { in: from.shares.map(({ invoiceId }) => invoiceId) } },
      });
      await lockSaleLines(
        ctx,
        billed.map(({ saleLineId }) => saleLineId),
      );
      for (const { invoiceId, share } of from.shares)
        await creditRefunded(ctx, refund, invoiceId, share.amount);
    }
    return refundView(refund);
  });
}
