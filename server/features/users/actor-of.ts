import type { Context, UserContext } from '#server/platform/context.ts';
import type { Permission } from '#shared/permissions.ts';

/** For work that is done as a user who has no session. */
export async function actorOf(ctx: Context, id: string): Promise<UserContext['actor']> {
  const { roles } = await ctx.db.user.findUniqueOrThrow({ where: { id }, select: { roles: true } });
  const granted = await ctx.db.rolePermission.findMany({ where: { role: { in: roles } } });
  return {
    id,
    roles,
    permissions: granted.map(({ permission }) => permission as Permission),
    testMode: false,
  };
}
