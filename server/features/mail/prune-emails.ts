import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { DAY_MS } from '#shared/days.ts';

const KEPT_DAYS = 90;

/** Account mail is only a log. Correspondence is a record, and stays. */
export async function pruneAccountMail(ctx: Context): Promise<void> {
  await ctx.db.email.deleteMany({
    where: {
      audience: 'account',
      status: { notIn: ['pending', 'sending'] },
      sendAt: { lt: later(ctx.clock, -KEPT_DAYS * DAY_MS) },
    },
  });
}
