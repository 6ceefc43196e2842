import { type Context, inTransaction } from '#server/platform/context.ts';
import { StartupError } from '#server/platform/errors.ts';
import { newToken } from '#server/platform/tokens.ts';
import { lockLinks } from '../users/links.ts';
import { hashPassword } from '../users/passwords.ts';
import { replacePassword } from './change-password.ts';
import { removeTwoStep } from './two-step.ts';

/** For the command line: whoever can run it holds the database already. */
export async function rescueAccount(
  ctx: Context,
  email: string,
): Promise<{ password: string; hadTwoStep: boolean }> {
  const password = newToken().replace(/[-_]/g, '').slice(0, 20);
  const passwordHash = await hashPassword(password);

  return inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    const user = await ctx.db.user.findUnique({ where: { email } });
    if (!user || user.deactivatedAt) {
      const admins = await ctx.db.user.findMany({
        where: { roles: { has: 'admin' }, deactivatedAt: null },
        orderBy: { email: 'asc' },
      });
      const hint =
        admins.length > 0
          ? `The admins are: ${admins.map((admin) => admin.email).join(', ')}`
          : 'Start Lakbay for a set-up link.';
      throw new StartupError(`No active account has the email ${email}. ${hint}`);
    }
    await replacePassword(ctx, user.id, passwordHash, 'user.rescued');
    await removeTwoStep(ctx, user);
    // All of them, since the network address that this person was refused at is not known here.
    await ctx.db.throttle.deleteMany();
    return { password, hadTwoStep: user.twoStepSince !== null };
  });
}
