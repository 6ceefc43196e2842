import { inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { clearAttempts, countAttempt, forgiveAttempt, type Limit } from '#server/platform/throttle.ts';
import type { SignInInput } from '#shared/features/users.ts';
import { passwordMatches } from './passwords.ts';
import { spendCode } from './second-step.ts';
import { startSession } from './sessions.ts';

export function accountLimit(email: string): Limit {
  return { key: `sign-in account ${email}`, attempts: 10, minutes: 15 };
}

// A whole office signs in from one address, so this is wider, and counts failures only.
function addressLimit(address: string): Limit {
  return { key: `sign-in address ${address}`, attempts: 50, minutes: 15 };
}

export async function signIn(ctx: RequestContext, { email, password, code }: SignInInput): Promise<void> {
  await countAttempt(ctx, addressLimit(ctx.address));
  await countAttempt(ctx, accountLimit(email));

  const user = await ctx.db.user.findUnique({ where: { email, deactivatedAt: null } });
  if (!(await passwordMatches(user?.passwordHash, password)) || !user)
    throw new AppError('WRONG_CREDENTIALS');

  await forgiveAttempt(ctx, addressLimit(ctx.address));
  await clearAttempts(ctx, accountLimit(email));

  if (user.twoStepSince && !code) throw new AppError('CODE_NEEDED');
  const secondStep = user.twoStepSince && code ? await spendCode(ctx, user, code) : undefined;

  await inTransaction({ ...ctx, actor: { ...ctx.actor, id: user.id } }, async (ctx) => {
    // A password that was replaced while it was being checked must not leave a session behind.
    const { id, passwordHash } = user;
    const { count } = await ctx.db.user.updateMany({
      where: { id, passwordHash, deactivatedAt: null },
      data: { passwordHash },
    });
    if (count === 0) throw new AppError('WRONG_CREDENTIALS');

    await startSession(ctx, id);
    await recordEvent(ctx, 'user.signed_in', { id }, { address: ctx.address, secondStep });
  });
}
