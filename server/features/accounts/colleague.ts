import type { Context } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import type { User } from '#server/platform/generated/client.ts';

/** Whom an admin may help. Not themself: that would get round the password that their profile page asks for. */
export async function findColleague(ctx: Context, id: string): Promise<User> {
  if (id === ctx.actor.id) throw new AppError('OWN_ACCOUNT');
  const user = found(await ctx.db.user.findUnique({ where: { id } }), 'user');
  if (user.deactivatedAt) throw wrongState('user', 'deactivated', 'changed');
  return user;
}
