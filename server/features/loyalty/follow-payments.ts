import { today } from '#server/platform/clock.ts';
import { type Context, SYSTEM } from '#server/platform/context.ts';
import type { EventHandler } from '#server/platform/events.ts';
import type { Event, Payment, Refund } from '#server/platform/generated/client.ts';
import { sum } from '#shared/currency.ts';
import { dayToDate, manilaDay } from '#shared/days.ts';
import { formatMiles, type Programme } from '#shared/features/loyalty.ts';
import { prorate } from '#shared/money.ts';
import { type Account, lockAccount, lockAccountOf } from './account.ts';
import { enrolClients } from './enrol.ts';
import { expireLots, grant } from './ledger.ts';
import { readProgramme } from './programme.ts';
import { giveBack, takeBack } from './take-back.ts';
import { tell } from './tell.ts';
import { moveTiers, standingOf } from './tiers.ts';

const MONEY_EVENTS = ['payment.verified', 'payment.voided', 'refund.made', 'refund.voided'] as const;

/** Far above any real payment, and low enough that a mistyped one cannot overflow a balance. */
const MOST_PER_PAYMENT = 10_000_000;

interface Step {
  programme: Programme;
  account: Account;
  event: Event;
  payment: Payment & { refunds: Refund[] };
}

async function earn(ctx: Context, { programme, account, event, payment }: Step): Promise<void> {
  const day = manilaDay(event.occurredAt);
  const { tier } = await standingOf(ctx, programme, account.id, day);
  const hundredths = BigInt(Math.round(Number(programme[`${tier}Multiplier`]) * 100));
  const earned = ((payment.baseAmount / BigInt(programme.spendPerMile)) * hundredths) / 100n;
  const miles = Math.min(Number(earned), MOST_PER_PAYMENT);
  const paymentId = payment.id;
  await ctx.db.earning.create({
    data: { paymentId, miles, memberId: account.id, day: dayToDate(day), lastEventId: event.id },
  });
  await grant(ctx, programme, [{ account, miles, day, paymentId, kind: 'earned' }]);
  if (miles === 0 || payment.status !== 'verified') return;
  const message = `${account.client.name} earned ${formatMiles(miles)} from a payment.`;
  await tell(ctx, 'miles_earned', [{ account, message, details: { miles, source: 'payment' } }]);
}

/** How much of the payment had gone back once this event had happened. */
async function goneBack(ctx: Context, { event, payment }: Step): Promise<number> {
  if (event.type === 'payment.voided') return Number(payment.amount);
  const history = await ctx.db.event.findMany({
    where: { recordId: { in: payment.refunds.map(({ id }) => id) }, id: { lte: event.id } },
    select: { type: true, recordId: true },
  });
  const happened = (type: string, id: string): boolean =>
    history.some((each) => each.type === type && each.recordId === id);
  return sum(
    payment.refunds
      .filter(({ id }) => happened('refund.made', id) && !happened('refund.voided', id))
      .map(({ amount }) => Number(amount)),
  );
}

async function follow(ctx: Context, step: Step): Promise<void> {
  const { programme, account, event, payment } = step;
  const earning = await ctx.db.earning.findUnique({ where: { paymentId: payment.id } });
  if (!earning) {
    if (event.type === 'payment.verified' && event.id > account.afterEventId) await earn(ctx, step);
    return;
  }
  if (event.id <= earning.lastEventId) return;

  const share = prorate(earning.miles, await goneBack(ctx, step), Number(payment.amount));
  const change = { account, earning, share, day: manilaDay(event.occurredAt) };
  if (share > earning.refunded) await takeBack(ctx, change);
  if (share < earning.refunded) await giveBack(ctx, programme, change);
  await ctx.db.earning.update({ where: { paymentId: payment.id }, data: { lastEventId: event.id } });
}

/** The client's money events that wait for the worker, oldest first, with the one that it is handling. */
function waitingEvents(ctx: Context, clientId: string, handling?: bigint): Promise<Event[]> {
  return ctx.db.event.findMany({
    where: { clientId, type: { in: [...MONEY_EVENTS] }, OR: [{ pending: true }, { id: handling ?? -1 }] },
    orderBy: { id: 'asc' },
  });
}

/**
 * Brings a locked account up to date with its payments and the calendar. It takes every waiting event in the order in
 * which they happened, so the tier that a payment earns at does not depend on how they are delivered.
 */
export async function catchUp(caller: Context, account: Account, handling?: bigint): Promise<Account> {
  const ctx = { ...caller, actor: SYSTEM };
  const programme = await readProgramme(ctx);
  for (const event of await waitingEvents(ctx, account.clientId, handling)) {
    const { paymentId = event.recordId } = event.data as { paymentId?: string };
    const payment = await ctx.db.payment.findUniqueOrThrow({
      where: { id: paymentId },
      include: { refunds: true },
    });
    await expireLots(ctx, [account], manilaDay(event.occurredAt));
    await follow(ctx, { programme, account, event, payment });
  }
  await expireLots(ctx, [account], today(ctx.clock));
  await moveTiers(ctx, programme, [account], today(ctx.clock));
  return lockAccount(ctx, account.id);
}

/** For the daily run: a refund that still waits for the worker must take its miles before they expire. */
export async function catchUpWaiting(ctx: Context, accounts: Account[]): Promise<void> {
  const waiting = await ctx.db.event.findMany({
    where: {
      pending: true,
      type: { in: [...MONEY_EVENTS] },
      clientId: { in: accounts.map(({ clientId }) => clientId) },
    },
    select: { clientId: true },
  });
  const behind = new Set(waiting.map(({ clientId }) => clientId));
  for (const account of accounts) if (behind.has(account.clientId)) await catchUp(ctx, account);
}

async function enrolAtPayment(ctx: Context, clientId: string, handling: bigint): Promise<Account | null> {
  if (!(await readProgramme(ctx)).autoEnrol) return null;
  const first = (await waitingEvents(ctx, clientId, handling)).find(
    ({ type }) => type === 'payment.verified',
  );
  if (first) await enrolClients(ctx, [clientId], first.id - 1n);
  return lockAccountOf(ctx, clientId);
}

export const followPayments: EventHandler = {
  on: MONEY_EVENTS,
  async handle(ctx, { id, clientId }) {
    if (!clientId) return;
    const account = (await lockAccountOf(ctx, clientId)) ?? (await enrolAtPayment(ctx, clientId, id));
    if (account) await catchUp(ctx, account, id);
  },
};
