import * as z from 'zod';
import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import type { SetStartDayInput } from '#shared/features/opening.ts';
import { day } from '#shared/fields.ts';
import { lockSettings, reviseSettings } from '../settings/setting.ts';

export const openingSettings = {
  key: 'opening',
  schema: z.object({ version: z.int().default(1), startDay: day.nullable().default(null) }),
};

/** An invoice or a deposit may also be voided from its own page. */
export const STANDING: Prisma.OpeningBalanceWhereInput = {
  takenBackAt: null,
  AND: [
    { OR: [{ invoiceId: null }, { invoice: { status: { not: 'void' } } }] },
    { OR: [{ paymentId: null }, { payment: { status: { not: 'void' } } }] },
  ],
};

export function setStartDay(ctx: Context, { startDay, version }: SetStartDayInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
    if (startDay > today(ctx.clock)) throw invalidField('startDay', 'Choose today or an earlier day');
    if (startDay < '2000-01-02') throw invalidField('startDay', 'Choose a day in this century');
    const before = await lockSettings(ctx, openingSettings);
    if (before.startDay !== startDay && (await ctx.db.openingBalance.count({ where: STANDING })) > 0)
      throw new AppError('START_DAY_IN_USE');
    await reviseSettings(ctx, openingSettings, version, () => ({ startDay }));
  });
}
