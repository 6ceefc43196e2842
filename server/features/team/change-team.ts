import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';

/** Changes to who may do what take turns, and one that would leave no active admin is rolled back. */
export function changeTeam<Result>(ctx: Context, change: (ctx: Context) => Promise<Result>): Promise<Result> {
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'team');
    const result = await change(ctx);
    const admins = await ctx.db.user.count({ where: { deactivatedAt: null, roles: { has: 'admin' } } });
    if (admins === 0) throw new AppError('LAST_ADMIN');
    return result;
  });
}
