import { inTransaction, type UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { DecimalText, Minor, Money } from '#shared/currency.ts';
import { addDays, type Day, formatDay } from '#shared/days.ts';
import { toBase } from '#shared/money.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import { rateToFreeze } from '../rates/rate-on.ts';
import { lockSettings } from '../settings/setting.ts';
import { getOpening, type OpeningView } from './read-opening.ts';
import { openingSettings } from './start-day.ts';

type Made = Omit<Prisma.OpeningBalanceUncheckedCreateInput, 'idempotencyKey' | 'requestHash' | 'createdAt'>;

/**
 * Enters one balance, once. `make` posts it on `eve`, the day before the start, so that a report which begins on the
 * start day opens with it.
 */
export function bringForward(
  ctx: UserContext,
  input: { idempotencyKey: string },
  make: (ctx: UserContext, eve: Day) => Promise<Made>,
): Promise<OpeningView> {
  const { idempotencyKey } = input;
  const requestHash = sha256(JSON.stringify(input));

  return inTransaction(ctx, async (ctx) => {
    if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
    // This lock also makes balances take turns, which keeps each account and old number to one.
    const { startDay } = await lockSettings(ctx, openingSettings);
    if (!startDay) throw new AppError('NO_START_DAY');
    const earlier = await ctx.db.openingBalance.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return getOpening(ctx, earlier.id);
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: 'another opening balance' });

    const made = await make(ctx, addDays(startDay, -1));
    const { id, kind, amount, currency } = await ctx.db.openingBalance.create({
      data: { ...made, idempotencyKey, requestHash, createdAt: ctx.clock.now() },
    });
    await recordEvent(ctx, 'opening.entered', { id }, { kind, amount: Number(amount), currency });
    return getOpening(ctx, id);
  });
}

export function checkBeforeStart(day: Day, eve: Day, field: string): void {
  if (day > eve)
    throw invalidField(
      field,
      `Choose ${formatDay(eve)} or earlier. Later ones are recorded in the usual way.`,
    );
}

export async function valueOn(
  ctx: UserContext,
  day: Day,
  { amount, currency, exchangeRate: given }: Money & { exchangeRate?: DecimalText | null },
): Promise<{ exchangeRate: DecimalText; baseAmount: Minor }> {
  const exchangeRate = await rateToFreeze(ctx, { currency, day, given, field: 'exchangeRate' });
  const baseAmount = toBase({ amount, currency }, exchangeRate);
  checkWithinLimit([baseAmount], 'amount');
  if (baseAmount === 0) throw invalidField('amount', 'At this rate it is worth less than a centavo');
  return { exchangeRate, baseAmount };
}
