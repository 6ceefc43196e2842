import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { Permission } from '#shared/permissions.ts';
import { ownerOrManagers, usersWho } from '../users/recipients.ts';

const ids = (userIds: string[]): Prisma.Sql => Prisma.sql`${userIds}::uuid[]`;

/** `ownerOrManagers` in SQL: an array of user ids, for the owner that this expression names. */
export async function ownerOrManagersOf(
  ctx: Context,
  owner: string,
  permission: Permission,
): Promise<Prisma.Sql> {
  const ownerId = Prisma.raw(owner);
  return Prisma.sql`CASE WHEN ${ownerId} = ANY(${ids(await usersWho(ctx, permission))}) THEN ARRAY[${ownerId}]
    ELSE ${ids(await ownerOrManagers(ctx, null, permission))} END`;
}

export async function financeViewers(ctx: Context): Promise<Prisma.Sql> {
  return ids(await usersWho(ctx, 'finance:view'));
}
