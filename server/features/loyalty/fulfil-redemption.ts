import { type Context, SYSTEM } from '#server/platform/context.ts';
import { AppError, found, invalidField, wrongState } from '#server/platform/errors.ts';
import type { EventHandler } from '#server/platform/events.ts';
import type { Redemption } from '#server/platform/generated/client.ts';
import { BASE_CURRENCY, formatMoney, type Minor, type Money, sum } from '#shared/currency.ts';
import type { FulfilInput } from '#shared/features/loyalty.ts';
import { convert } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { creditInvoice } from '../invoices/credit-invoice.ts';
import { leftToCredit } from '../invoices/credit-note-view.ts';
import { INVOICE_INCLUDE, type WholeInvoice } from '../invoices/invoice-view.ts';
import { lockInvoice } from '../invoices/read-invoices.ts';
import { spreadCredit } from '../payments/credit-refunded.ts';
import type { NumberRef } from '../quotes/quote-view.ts';
import { type Account, lockAccount } from './account.ts';
import { withRedemption } from './decide-redemption.ts';
import { catchUp } from './follow-payments.ts';
import { moveRedemption } from './move-redemption.ts';
import { getRedemption, type RedemptionView } from './read-redemptions.ts';

const MOST_INVOICES = 50;

/** The agency pays for a reward, so it never comes off a line that only passes money on. */
function standingLines({ lines }: WholeInvoice): { id: string; left: Minor }[] {
  return lines
    .filter(({ saleLine }) => saleLine.kind !== 'pass_through')
    .map((line) => ({ id: line.id, left: leftToCredit(line).amount }));
}

const roomOn = (invoice: WholeInvoice): Minor => sum(standingLines(invoice).map(({ left }) => left));

function worthOn({ currency, exchangeRate }: WholeInvoice, value: Minor): Minor {
  const pesos = { currency: BASE_CURRENCY, exchangeRate: '1' } as const;
  return Math.max(1, convert(value, pesos, { currency, exchangeRate: exchangeRate.toFixed() }));
}

export interface RewardInvoice extends NumberRef {
  /** Null without finance. */
  owed: Money | null;
}

/** The member's invoices that this peso reward fits on, the unpaid ones first. */
export async function invoicesForReward(ctx: Context, id: string): Promise<RewardInvoice[]> {
  const { client, value } = await getRedemption(ctx, id);
  if (value === null) return [];
  const invoices = await ctx.db.invoice.findMany({
    where: { clientId: client.id, status: { in: ['sent', 'paid'] }, testUserId: null, opening: false },
    include: INVOICE_INCLUDE,
    orderBy: [{ status: 'asc' }, { id: 'desc' }],
    take: MOST_INVOICES,
  });
  return invoices
    .filter((invoice) => worthOn(invoice, value) <= roomOn(invoice))
    .map(({ id, number, balance, currency }) => ({
      id,
      number,
      owed: can(ctx.actor, 'finance:view') ? { currency, amount: Number(balance) } : null,
    }));
}

async function creditReward(
  caller: Context,
  account: Account,
  { id, value, rewardName }: Redemption,
  invoiceId: FulfilInput['invoiceId'],
): Promise<void> {
  if (!can(caller.actor, 'marketing:edit')) throw new AppError('NOT_ALLOWED');
  if (caller.actor.testMode) throw new AppError('REWARD_IN_TEST_MODE');
  if (!invoiceId) throw invalidField('invoiceId', 'Choose the invoice that it comes off');

  // An approver needs no finance access for this one credit note, which still bears their name.
  const ctx = { ...caller, actor: { ...SYSTEM, id: caller.actor.id } };
  const locked = await lockInvoice(ctx, invoiceId);
  const invoice = found(locked.clientId === account.clientId ? locked : null, 'invoice', 'invoiceId');
  if (invoice.opening) throw wrongState('invoice', 'an opening balance', 'given a reward');
  const [amount, room] = [worthOn(invoice, Number(value)), roomOn(invoice)];
  if (amount > room) {
    const values = { number: invoice.number, room: formatMoney(room, invoice.currency) };
    throw new AppError('REWARD_ABOVE_INVOICE', values, 'invoiceId');
  }
  const note = await creditInvoice(ctx, {
    invoiceId,
    lines: spreadCredit(amount, standingLines(invoice)),
    reason: `Loyalty reward: ${rewardName}`,
    idempotencyKey: `redemption ${id}`,
  });
  await ctx.db.redemption.update({ where: { id }, data: { creditNoteId: note.id } });
}

/** Records that the reward was handed over. A peso reward becomes a credit note on the invoice chosen. */
export function fulfilRedemption(ctx: Context, { id, invoiceId }: FulfilInput): Promise<RedemptionView> {
  return withRedemption(ctx, id, async (ctx, account) => {
    const redemption = await moveRedemption(ctx, account, id, { from: ['approved'], to: 'fulfilled' });
    if (redemption.value !== null) await creditReward(ctx, account, redemption, invoiceId);
  });
}

/** Voiding an invoice voids its credit notes, so this one event covers both. */
export const cancelVoidedRewards: EventHandler = {
  on: ['invoice.credit_voided'],
  async handle(ctx, { recordId: invoiceId }) {
    const where = { status: 'fulfilled', creditNote: { invoiceId, voidedAt: { not: null } } } as const;
    const first = await ctx.db.redemption.findFirst({ where });
    if (!first) return;
    const account = await catchUp(ctx, await lockAccount(ctx, first.memberId));
    // Read again under the lock: the event of another note on this invoice may have got here first.
    for (const { id, creditNote } of await ctx.db.redemption.findMany({
      where,
      include: { creditNote: true },
    })) {
      const reason = `Credit note ${creditNote?.number} was voided.`;
      await moveRedemption(ctx, account, id, { from: ['fulfilled'], to: 'cancelled', reason });
    }
  },
};
