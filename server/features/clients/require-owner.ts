import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';

export async function requireActiveOwner(ctx: Context, id: string): Promise<void> {
  if ((await ctx.db.user.count({ where: { id, deactivatedAt: null } })) === 0)
    throw invalidField('ownerId', 'Choose an active colleague');
}
