import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { HandOverInput } from '#shared/features/team.ts';
import { changeTeam } from '../team/change-team.ts';
import { memberView, type MemberView, requireUser } from '../team/read-users.ts';
import { lockLinks } from '../users/links.ts';
import { moveOpenWork } from './hand-over.ts';
import { ENDED } from './user-relations.ts';

async function closeWaysIn(ctx: Context, id: string, deactivatedAt: Date | null): Promise<MemberView> {
  await lockLinks(ctx);
  const user = await ctx.db.user.update({
    where: { id },
    data: { deactivatedAt, version: { increment: 1 } },
  });
  for (const kind of ENDED) await kind.end(ctx.db, id);
  return memberView(user);
}

export function deactivateUser(ctx: Context, { id, successorId }: HandOverInput): Promise<MemberView> {
  return changeTeam(ctx, async (ctx) => {
    const user = await requireUser(ctx, id);
    if (user.deactivatedAt) throw wrongState('user', 'deactivated', 'deactivated again');
    await moveOpenWork(ctx, user, successorId);
    await recordEvent(ctx, 'user.deactivated', { id });
    return closeWaysIn(ctx, id, ctx.clock.now());
  });
}

/** Ends sessions and links once more: one made in the very moment of the deactivation must not come alive now. */
export function reactivateUser(ctx: Context, id: string): Promise<MemberView> {
  return changeTeam(ctx, async (ctx) => {
    if (!(await requireUser(ctx, id)).deactivatedAt) throw wrongState('user', 'active', 'reactivated');
    await recordEvent(ctx, 'user.reactivated', { id });
    return closeWaysIn(ctx, id, null);
  });
}
