import type { UserContext } from '#server/platform/context.ts';
import type { OpenDepositInput } from '#shared/features/opening.ts';
import { recordPaymentInput } from '#shared/features/payments.ts';
import { recordPayment } from '../payments/record-payment.ts';
import { bringForward, checkBeforeStart, valueOn } from './bring-forward.ts';
import type { OpeningView } from './read-opening.ts';

/** Money held for a client. It moves no account, whose own opening balance already includes it. */
export function openDeposit(ctx: UserContext, input: OpenDepositInput): Promise<OpeningView> {
  const { amount, currency, bookingId, date } = input;
  return bringForward(ctx, input, async (ctx, eve) => {
    checkBeforeStart(date, eve, 'date');
    const { exchangeRate, baseAmount } = await valueOn(ctx, eve, input);
    const request = recordPaymentInput.parse({
      ...input,
      bookingId: bookingId ?? undefined,
      exchangeRate: currency === 'PHP' ? input.exchangeRate : exchangeRate,
      idempotencyKey: `opening ${input.idempotencyKey}`,
    });
    const payment = await recordPayment(ctx, request, { opening: true });
    return { kind: 'deposit', paymentId: payment.id, amount, currency, baseAmount };
  });
}
