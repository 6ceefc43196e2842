import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import type { Instant } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';

export type Whereabouts =
  | { state: 'here' }
  | { state: 'merged'; into: string }
  | { state: 'erased'; since: Instant }
  /** The name is for those who see the trash. */
  | { state: 'trashed'; since: Instant; name: string | null };

/** What became of a client, for whoever follows an old link. */
export async function findWhereabouts(ctx: Context, id: string): Promise<Whereabouts> {
  const { name, mergedIntoId, erasedAt, trashedAt } = found(
    await ctx.db.client.findUnique({ where: { id } }),
    'client',
  );
  if (mergedIntoId) return { state: 'merged', into: mergedIntoId };
  if (erasedAt) return { state: 'erased', since: erasedAt.toISOString() };
  if (!trashedAt) return { state: 'here' };
  return {
    state: 'trashed',
    since: trashedAt.toISOString(),
    name: can(ctx.actor, 'crm:delete') ? name : null,
  };
}
