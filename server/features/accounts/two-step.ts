import { type Context, inTransaction, type UserContext } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { User } from '#server/platform/generated/client.ts';
import type { SignedInContext } from '#server/platform/http/guards.ts';
import type { BothSteps } from '#shared/features/accounts.ts';
import { agencySettings } from '../settings/agency.ts';
import { readSettings } from '../settings/setting.ts';
import { newRecoveryCodes, newTotp, spendCode } from '../users/second-step.ts';
import { mailTwoStepOff } from './account-mail.ts';
import { findColleague } from './colleague.ts';
import { confirmPassword, whileConfirmed } from './confirm-password.ts';
import { endOtherSessions } from './own-sessions.ts';

const RECORD = 'two-step sign-in';

/** Sign-in stays as it was until `finishTwoStep` has shown that the app works. */
export async function beginTwoStep(
  ctx: UserContext,
  password: string,
): Promise<{ secret: string; uri: string }> {
  const user = await confirmPassword(ctx, password);
  const { secret, uri, sealed } = newTotp(ctx, user, (await readSettings(ctx, agencySettings)).name);
  const { count } = await ctx.db.user.updateMany({
    where: { id: user.id, twoStepSince: null },
    data: { totpSecret: sealed, totpLastStep: 0 },
  });
  if (count === 0) throw wrongState(RECORD, 'already on', 'set up');
  return { secret, uri };
}

export async function finishTwoStep(
  ctx: SignedInContext,
  code: string,
): Promise<{ recoveryCodes: string[] }> {
  const user = await ctx.db.user.findUniqueOrThrow({ where: { id: ctx.actor.id } });
  const { id, totpSecret } = user;
  if (user.twoStepSince || !totpSecret)
    throw wrongState(RECORD, user.twoStepSince ? 'already on' : 'not set up', 'turned on');
  await spendCode(ctx, user, code);

  const { codes, hashes } = newRecoveryCodes();
  await inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.user.updateMany({
      where: { id, totpSecret, twoStepSince: null },
      data: { twoStepSince: ctx.clock.now(), recoveryCodeHashes: hashes },
    });
    if (count === 0) throw wrongState(RECORD, 'being set up elsewhere', 'turned on');
    await endOtherSessions(ctx);
    await recordEvent(ctx, 'user.two_step_on', { id });
  });
  return { recoveryCodes: codes };
}

async function confirmBothSteps(ctx: UserContext, { currentPassword, code }: BothSteps): Promise<User> {
  const user = await confirmPassword(ctx, currentPassword);
  if (!user.twoStepSince) throw wrongState(RECORD, 'off', 'changed');
  await spendCode(ctx, user, code);
  return user;
}

export async function renewRecoveryCodes(
  ctx: UserContext,
  input: BothSteps,
): Promise<{ recoveryCodes: string[] }> {
  const user = await confirmBothSteps(ctx, input);
  const { codes, hashes } = newRecoveryCodes();
  await whileConfirmed(ctx, user, async (ctx) => {
    await ctx.db.user.update({ where: { id: user.id }, data: { recoveryCodeHashes: hashes } });
    await recordEvent(ctx, 'user.recovery_codes_renewed', { id: user.id });
  });
  return { recoveryCodes: codes };
}

/** Call it in a transaction. */
export async function removeTwoStep(ctx: Context, { id, email, twoStepSince }: User): Promise<void> {
  await ctx.db.user.update({
    where: { id },
    data: { totpSecret: null, twoStepSince: null, recoveryCodeHashes: [] },
  });
  if (!twoStepSince) return;
  await recordEvent(ctx, 'user.two_step_off', { id });
  await mailTwoStepOff(ctx, email);
}

export async function turnOffTwoStep(ctx: UserContext, input: BothSteps): Promise<void> {
  const user = await confirmBothSteps(ctx, input);
  await whileConfirmed(ctx, user, (ctx) => removeTwoStep(ctx, user));
}

/** For a lost phone, which may itself be signed in. */
export function turnOffColleagueTwoStep(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const user = await findColleague(ctx, id);
    if (!user.twoStepSince) throw wrongState(RECORD, 'already off', 'turned off');
    await removeTwoStep(ctx, user);
    await ctx.db.session.deleteMany({ where: { userId: id } });
  });
}

export async function usersWithTwoStep(ctx: Context): Promise<string[]> {
  const users = await ctx.db.user.findMany({ where: { twoStepSince: { not: null } }, select: { id: true } });
  return users.map(({ id }) => id);
}
