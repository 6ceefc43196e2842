import type { Context } from '#server/platform/context.ts';
import type { Role } from '#server/platform/generated/client.ts';
import type { Permission } from '#shared/permissions.ts';

async function rolesWith(ctx: Context, permission: Permission): Promise<Role[]> {
  const rows = await ctx.db.rolePermission.findMany({ where: { permission } });
  return ['admin', ...rows.map(({ role }) => role)];
}

/** The active users who hold a permission right now. */
export async function usersWho(ctx: Context, permission: Permission): Promise<string[]> {
  const users = await ctx.db.user.findMany({
    where: { deactivatedAt: null, roles: { hasSome: await rolesWith(ctx, permission) } },
    select: { id: true },
  });
  return users.map(({ id }) => id);
}

/** Who hears about a record: its owner or, when the owner has left or may no longer see it, the managers. */
export async function ownerOrManagers(
  ctx: Context,
  ownerId: string | null,
  permission: Permission,
): Promise<string[]> {
  const allowed = await usersWho(ctx, permission);
  if (ownerId && allowed.includes(ownerId)) return [ownerId];
  const managers = await ctx.db.user.findMany({
    where: { id: { in: allowed }, roles: { hasSome: ['admin', 'manager'] } },
    select: { id: true },
  });
  return managers.map(({ id }) => id);
}
