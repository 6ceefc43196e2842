import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { mayTest } from '#shared/features/test-mode.ts';

/** Anyone may turn it off, even after losing the right to turn it on. */
export function setTestMode(ctx: UserContext, on: boolean): Promise<void> {
  if (on && !mayTest(ctx.actor)) throw new AppError('NOTHING_TO_TEST');
  return inTransaction(ctx, async (ctx) => {
    const { id } = ctx.actor;
    const { count } = await ctx.db.user.updateMany({ where: { id, testMode: !on }, data: { testMode: on } });
    if (count > 0) await recordEvent(ctx, on ? 'user.test_mode_started' : 'user.test_mode_ended', { id });
  });
}
