import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { User } from '#server/platform/generated/client.ts';
import { clearAttempts, countAttempt } from '#server/platform/throttle.ts';
import { lockLinks } from '../users/links.ts';
import { passwordMatches } from '../users/passwords.ts';

/** An open laptop is not enough to take over an account. It is throttled, so call it outside any transaction. */
export async function confirmPassword(ctx: UserContext, password: string): Promise<User> {
  const limit = { key: `confirm password ${ctx.actor.id}`, attempts: 10, minutes: 15 };
  await countAttempt(ctx, limit);
  const user = await ctx.db.user.findUniqueOrThrow({ where: { id: ctx.actor.id } });
  if (!(await passwordMatches(user.passwordHash, password)))
    throw new AppError('WRONG_PASSWORD', {}, 'currentPassword');
  await clearAttempts(ctx, limit);
  return user;
}

/** The transaction that follows `confirmPassword`. It is refused if a reset has come between the two. */
export function whileConfirmed<C extends UserContext, Result>(
  ctx: C,
  { id, passwordHash }: User,
  act: (ctx: C) => Promise<Result>,
): Promise<Result> {
  return inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    await lockRows(ctx.db, 'User', [id]);
    if ((await ctx.db.user.count({ where: { id, passwordHash } })) === 0)
      throw new AppError('WRONG_PASSWORD', {}, 'currentPassword');
    return act(ctx);
  });
}
