import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import type { ResetPasswordInput } from '#shared/features/accounts.ts';
import { byId } from '#shared/fields.ts';
import { lockLinks, makeLink, presentLink, redeemLink, reserveLink } from '../users/links.ts';
import { hashPassword } from '../users/passwords.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { mailResetLink } from './account-mail.ts';
import { replacePassword } from './change-password.ts';
import { findColleague } from './colleague.ts';

export const recoveryJob = jobType('recovery', byId);

/** Leaves looking for the account to the worker, so that neither the reply nor its timing can depend on there being one. */
export async function requestRecovery(ctx: RequestContext, email: string): Promise<void> {
  if (!(await isMailConfigured(ctx)))
    throw new AppError('NO_ACCOUNT_MAIL', { act: 'copy a reset link for you' });
  await countAttempt(ctx, { key: `recovery address ${ctx.address}`, attempts: 20, minutes: 60 });
  await countAttempt(ctx, { key: `recovery account ${email}`, attempts: 3, minutes: 60 });
  const { id } = await ctx.db.recoveryRequest.create({ data: { email, createdAt: ctx.clock.now() } });
  enqueue(ctx, recoveryJob, { id });
}

export function waitingRecoveries(ctx: Context): Promise<{ id: string }[]> {
  return ctx.db.recoveryRequest.findMany({ select: { id: true }, orderBy: { createdAt: 'asc' }, take: 100 });
}

export function answerRecovery(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    const request = await ctx.db.recoveryRequest.findUnique({ where: { id } });
    if (!request) return;
    await ctx.db.recoveryRequest.delete({ where: { id } });
    const user = await ctx.db.user.findUnique({ where: { email: request.email, deactivatedAt: null } });
    if (!user) return;

    const link = await reserveLink(ctx, { purpose: 'password_reset', userId: user.id });
    await mailResetLink(ctx, user.email, link.id);
    await recordEvent(ctx, 'user.recovery_requested', { id: user.id });
  });
}

export function makeResetLink(ctx: Context, userId: string): Promise<{ url: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    await findColleague(ctx, userId);
    await ctx.db.accountLink.deleteMany({ where: { userId, purpose: 'password_reset' } });
    await recordEvent(ctx, 'user.reset_link_copied', { id: userId });
    return { url: await makeLink(ctx, { purpose: 'password_reset', userId }) };
  });
}

/** Whose password the link resets, or null for a dead link. */
export async function checkResetLink(ctx: RequestContext, token: string): Promise<{ email: string } | null> {
  const link = await presentLink(ctx, 'password_reset', token);
  return link?.userId
    ? ctx.db.user.findUnique({ where: { id: link.userId }, select: { email: true } })
    : null;
}

/** Signs nobody in: the person goes on to the sign-in page, and to its second step if they have one. */
export function resetPassword(ctx: RequestContext, { token, password }: ResetPasswordInput): Promise<void> {
  return redeemLink(ctx, 'password_reset', token, async (ctx, link) => {
    const id = found(link.userId, 'user');
    await replacePassword(
      { ...ctx, actor: { ...ctx.actor, id } },
      id,
      await hashPassword(password),
      'user.password_reset',
    );
  });
}
