import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows, takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Invoice, Payment } from '#server/platform/generated/client.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { type DecimalText, formatMoney, type Minor, sum } from '#shared/currency.ts';
import type { ApplyCreditInput } from '#shared/features/payments.ts';
import { convert } from '#shared/money.ts';
import { requireInvoice } from '../invoices/read-invoices.ts';
import { rateToFreeze } from '../rates/rate-on.ts';
import { spendHolding } from './allocate.ts';
import { lockClientMoney } from './lock-money.ts';
import { checkPayable } from './plan-payment.ts';
import { billedAt, pricingOf } from './purse.ts';

interface Credit {
  payments: Payment[];
  /** Today's, for the invoice's currency. */
  rate: DecimalText;
  /** In the invoice's currency. */
  worth: Minor;
}

async function findCredit(ctx: Context, invoice: Invoice, paymentId?: string | null): Promise<Credit> {
  const { clientId, currency } = invoice;
  const payments = await ctx.db.payment.findMany({
    where: { clientId, id: paymentId ?? undefined, credit: { gt: 0 } },
    orderBy: { id: 'asc' },
  });
  const fallback = invoice.exchangeRate.toFixed();
  const rate = await rateToFreeze(ctx, { currency, day: today(ctx.clock), fallback, field: 'amount' });
  const worth = sum(
    payments.map((each) => convert(Number(each.credit), pricingOf(each), billedAt(each, currency, rate))),
  );
  return { payments, rate, worth };
}

/** The credit of an invoice's client, in the invoice's currency. */
export async function creditFor(ctx: Context, invoiceId: string): Promise<Minor> {
  return (await findCredit(ctx, await requireInvoice(ctx, invoiceId))).worth;
}

/** Settles so much of an invoice with its client's credit. */
export function applyCredit(ctx: Context, input: ApplyCreditInput): Promise<void> {
  const { invoiceId, amount, paymentId, idempotencyKey } = input;
  const requestHash = sha256(JSON.stringify(input));
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `credit use ${idempotencyKey}`);
    const { clientId } = await requireInvoice(ctx, invoiceId);
    const earlier = await ctx.db.creditUse.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return;
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: 'a use of credit' });
    await ctx.db.creditUse.create({ data: { idempotencyKey, requestHash } });

    await lockClientMoney(ctx, clientId);
    await lockRows(ctx.db, 'Invoice', [invoiceId]);
    const invoice = await requireInvoice(ctx, invoiceId);
    checkPayable({ invoice, amount }, invoice.clientId, 'amount');
    await lockRows(
      ctx.db,
      'Payment',
      (await findCredit(ctx, invoice, paymentId)).payments.map(({ id }) => id),
    );
    const { payments, rate, worth } = await findCredit(ctx, invoice, paymentId);
    if (amount > worth)
      throw new AppError('ABOVE_CREDIT', { credit: formatMoney(worth, invoice.currency) }, 'amount');

    let atMost = amount;
    for (const payment of payments) {
      if (atMost > 0) atMost -= await spendHolding(ctx, { payment, from: 'credit', invoiceId, atMost, rate });
    }
  });
}
