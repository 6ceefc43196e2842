import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { Instant } from '#shared/days.ts';
import type { RenameInput } from '#shared/features/accounts.ts';
import { isMailConfigured } from '../mail/mail-account.ts';

export interface Profile {
  /** The new address, while its link waits to be opened. */
  pendingEmail: string | null;
  twoStep: { since: Instant; recoveryCodesLeft: number } | null;
  canMail: boolean;
}

export async function getProfile(ctx: UserContext): Promise<Profile> {
  const { twoStepSince, recoveryCodeHashes, accountLinks } = await ctx.db.user.findUniqueOrThrow({
    where: { id: ctx.actor.id },
    include: { accountLinks: { where: { purpose: 'email_change', expiresAt: { gt: ctx.clock.now() } } } },
  });
  return {
    pendingEmail: accountLinks[0]?.email ?? null,
    twoStep: twoStepSince && {
      since: twoStepSince.toISOString(),
      recoveryCodesLeft: recoveryCodeHashes.length,
    },
    canMail: await isMailConfigured(ctx),
  };
}

export function rename(ctx: UserContext, names: RenameInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { id } = ctx.actor;
    const before = await ctx.db.user.findUniqueOrThrow({ where: { id } });
    await ctx.db.user.update({ where: { id }, data: names });
    await recordEvent(ctx, 'user.renamed', { id }, changesBetween(before, names));
  });
}
