import { type Context, inTransaction, type UserContext } from '#server/platform/context.ts';
import { isUniqueViolation } from '#server/platform/db/client.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import type { ChangeEmailInput } from '#shared/features/accounts.ts';
import { isAdmin } from '#shared/permissions.ts';
import { lockLinks, presentLink, redeemLink, reserveLink } from '../users/links.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { mailAddressChanged, mailAddressLink } from './account-mail.ts';
import { findColleague } from './colleague.ts';
import { confirmPassword, whileConfirmed } from './confirm-password.ts';

/** Voids the links that went to the old address, and tells it. Call it in a transaction, after `lockLinks`. */
async function replaceEmail(ctx: Context, id: string, email: string): Promise<void> {
  const before = await ctx.db.user.findUniqueOrThrow({ where: { id } });
  if (before.email === email) throw invalidField('email', 'That is the present address');
  await ctx.db.user.update({ where: { id }, data: { email } }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? new AppError('EMAIL_TAKEN', {}, 'email') : error;
  });
  await ctx.db.accountLink.deleteMany({ where: { OR: [{ userId: id }, { email, purpose: 'invitation' }] } });
  await recordEvent(ctx, 'user.email_changed', { id }, { email: { from: before.email, to: email } });
  await mailAddressChanged(ctx, before.email, email);
}

/** Whether the new address is taken shows only when its link is opened, and so only to whoever reads its mail. */
export async function changeEmail(
  ctx: UserContext,
  { email, currentPassword }: ChangeEmailInput,
): Promise<{ awaitsLink: boolean }> {
  const awaitsLink = await isMailConfigured(ctx);
  if (!awaitsLink && !isAdmin(ctx.actor))
    throw new AppError('NO_ACCOUNT_MAIL', { act: 'change your address' });
  const user = await confirmPassword(ctx, currentPassword);
  if (user.email === email) throw invalidField('email', 'That is your present address');
  await countAttempt(ctx, { key: `change email ${user.id}`, attempts: 5, minutes: 60 });

  await whileConfirmed(ctx, user, async (ctx) => {
    if (!awaitsLink) return replaceEmail(ctx, user.id, email);
    const grant = { purpose: 'email_change', userId: user.id } as const;
    await ctx.db.accountLink.deleteMany({ where: grant });
    await mailAddressLink(ctx, email, (await reserveLink(ctx, { ...grant, email })).id);
    await recordEvent(ctx, 'user.email_change_requested', { id: user.id }, { email });
  });
  return { awaitsLink };
}

/** The address that the link confirms, or null for a dead link. */
export async function checkEmailLink(ctx: RequestContext, token: string): Promise<{ email: string } | null> {
  const link = await presentLink(ctx, 'email_change', token);
  return link?.email ? { email: link.email } : null;
}

export function confirmEmail(ctx: RequestContext, token: string): Promise<void> {
  return redeemLink(ctx, 'email_change', token, (ctx, link) => {
    const id = found(link.userId, 'user');
    return replaceEmail({ ...ctx, actor: { ...ctx.actor, id } }, id, found(link.email, 'address'));
  });
}

export function setColleagueEmail(ctx: Context, id: string, email: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    await findColleague(ctx, id);
    await replaceEmail(ctx, id, email);
  });
}
