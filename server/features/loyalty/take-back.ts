import type { Context } from '#server/platform/context.ts';
import type { Earning } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import type { Programme } from '#shared/features/loyalty.ts';
import { prorate } from '#shared/money.ts';
import type { Account } from './account.ts';
import { addLots, type Entry, expireLots, post } from './ledger.ts';

/** How many more miles go once `share` of an earning is refunded. Those that have expired are gone already. */
async function stillToTake(ctx: Context, { paymentId, takenBack }: Earning, share: number): Promise<number> {
  const { _sum } = await ctx.db.mileLot.aggregate({ where: { paymentId }, _sum: { expired: true } });
  return Math.max(0, share - (_sum.expired ?? 0) - takenBack);
}

/** The miles that a further refund of this amount, in the payment's currency, would take back. */
export async function milesTakenBack(ctx: Context, paymentId: string, amount: Minor): Promise<number> {
  const earning = await ctx.db.earning.findUnique({ where: { paymentId }, include: { payment: true } });
  if (!earning) return 0;
  const paid = Number(earning.payment.amount);
  const refunded = Math.min(paid, Number(earning.payment.refunded) + amount);
  return stillToTake(ctx, earning, prorate(earning.miles, refunded, paid));
}

interface Change {
  account: Account;
  earning: Earning;
  /** The share of the earning that is now refunded or void. */
  share: number;
  day: Day;
}

/** Takes miles from the payment's own lot first, then from the oldest, and then below zero. */
export async function takeBack(ctx: Context, { account, earning, share, day }: Change): Promise<void> {
  const { paymentId } = earning;
  const miles = await stillToTake(ctx, earning, share);
  const lot = await ctx.db.mileLot.findFirstOrThrow({ where: { paymentId }, orderBy: { id: 'asc' } });
  const own = Math.min(miles, lot.remaining);
  await ctx.db.mileLot.update({ where: { id: lot.id }, data: { remaining: { decrement: own } } });
  await ctx.db.earning.update({
    where: { paymentId },
    data: { refunded: share, takenBack: { increment: miles }, takenOwn: { increment: own } },
  });
  await post(ctx, [{ account, day, paymentId, kind: 'taken_back', miles: -miles }]);
}

/** After a voided refund. What came from the payment's own lot keeps that lot's expiry, and the rest starts afresh. */
export async function giveBack(ctx: Context, programme: Programme, change: Change): Promise<void> {
  const { account, earning, share, day } = change;
  const { paymentId, takenBack, takenOwn } = earning;
  const miles = Math.min(takenBack, earning.refunded - share);
  const own = Math.max(0, miles - (takenBack - takenOwn));
  const lot = await ctx.db.mileLot.findFirstOrThrow({ where: { paymentId }, orderBy: { id: 'asc' } });
  await ctx.db.mileLot.update({ where: { id: lot.id }, data: { remaining: { increment: own } } });
  await ctx.db.earning.update({
    where: { paymentId },
    data: { refunded: share, takenBack: { decrement: miles }, takenOwn: { decrement: own } },
  });
  const entry: Entry = { account, day, paymentId, miles, kind: 'restored' };
  await addLots(ctx, programme, [{ ...entry, miles: miles - own }]);
  await post(ctx, [entry]);
  await expireLots(ctx, [account], day);
}
