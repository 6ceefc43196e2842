import type { Context } from '#server/platform/context.ts';
import { type EventType, recordEvent } from '#server/platform/events.ts';
import type { SignedInContext } from '#server/platform/http/guards.ts';
import { clearAttempts } from '#server/platform/throttle.ts';
import type { ChangePasswordInput } from '#shared/features/accounts.ts';
import { hashPassword } from '../users/passwords.ts';
import { startSession } from '../users/sessions.ts';
import { accountLimit } from '../users/sign-in.ts';
import { mailPasswordChanged } from './account-mail.ts';
import { confirmPassword, whileConfirmed } from './confirm-password.ts';

/** Ends every session and link that the old password could have made. Call it in a transaction, after `lockLinks`. */
export async function replacePassword(
  ctx: Context,
  id: string,
  passwordHash: string,
  event: EventType,
): Promise<void> {
  const { email } = await ctx.db.user.update({ where: { id }, data: { passwordHash } });
  await ctx.db.session.deleteMany({ where: { userId: id } });
  await ctx.db.accountLink.deleteMany({ where: { userId: id } });
  await ctx.db.calendarFeed.deleteMany({ where: { userId: id } });
  await ctx.db.recoveryRequest.deleteMany({ where: { email } });
  await clearAttempts(ctx, accountLimit(email));
  await recordEvent(ctx, event, { id });
  await mailPasswordChanged(ctx, email);
}

export async function changePassword(ctx: SignedInContext, input: ChangePasswordInput): Promise<void> {
  const user = await confirmPassword(ctx, input.currentPassword);
  const passwordHash = await hashPassword(input.password);
  await whileConfirmed(ctx, user, async (ctx) => {
    await replacePassword(ctx, user.id, passwordHash, 'user.password_changed');
    // A new cookie, so that a copy of this browser's old one stops working too.
    await startSession(ctx, user.id);
  });
}
