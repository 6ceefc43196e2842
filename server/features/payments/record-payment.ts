import { today } from '#server/platform/clock.ts';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { dayToDate } from '#shared/days.ts';
import type { RecordPaymentInput } from '#shared/features/payments.ts';
import { can } from '#shared/permissions.ts';
import { requireOpenAccount } from '../books/open-account.ts';
import { requireClient } from '../clients/read-clients.ts';
import { applyPayment, WITH_INVOICES } from './apply-payment.ts';
import { lockBookingInvoices, lockClientMoney } from './lock-money.ts';
import type { PaymentView } from './payment-view.ts';
import { planPayment } from './plan-payment.ts';
import { getPayment } from './read-payments.ts';

async function landingAccount(
  ctx: UserContext,
  { cashAccountId, method }: RecordPaymentInput,
): Promise<string> {
  if (!cashAccountId)
    return (await ctx.db.cashAccount.findFirstOrThrow({ where: { methods: { has: method } } })).id;
  await requireOpenAccount(ctx, cashAccountId, 'cashAccountId');
  return cashAccountId;
}

/**
 * With finance it is verified at once, unless dated in the future. An agent's waits for someone with finance.
 * An `opening` one arrived before the books began, so it moves no cash.
 */
export async function recordPayment(
  ctx: UserContext,
  input: RecordPaymentInput,
  { opening = false } = {},
): Promise<PaymentView> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const { idempotencyKey, clientId, amount, method, reference, description } = input;
  const requestHash = sha256(JSON.stringify(input));

  const id = await inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `payment ${idempotencyKey}`);
    const earlier = await ctx.db.payment.findUnique({
      where: { idempotencyKey },
      select: { id: true, number: true, requestHash: true },
    });
    if (earlier?.requestHash === requestHash) return earlier.id;
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: earlier.number });

    await lockClientMoney(ctx, clientId);
    if (input.bookingId) await lockBookingInvoices(ctx, input.bookingId);
    const { allocations, date, ...plan } = await planPayment(ctx, input);
    await requireClient(ctx, clientId);
    const isVerified = can(ctx.actor, 'finance:create') && date <= today(ctx.clock);
    if (opening && !isVerified)
      throw invalidField('date', 'An opening deposit cannot be dated in the future');
    const cashAccountId = await landingAccount(ctx, input);
    const number = await nextNumber(ctx, 'PAY');

    const payment = await ctx.db.payment.create({
      data: {
        ...plan,
        number,
        clientId,
        amount,
        method,
        reference,
        description,
        idempotencyKey,
        requestHash,
        status: isVerified ? 'verified' : 'awaiting_verification',
        date: dayToDate(date),
        cashAccountId,
        opening,
        recordedById: ctx.actor.id,
        searchText: searchText(number, reference, description),
        createdAt: ctx.clock.now(),
        allocations: { createMany: { data: allocations } },
      },
      include: WITH_INVOICES,
    });
    if (isVerified) await applyPayment(ctx, payment);
    else await recordEvent(ctx, 'payment.handed_in', payment, { number, amount, currency: plan.currency });
    return payment.id;
  });
  return getPayment(ctx, id);
}
