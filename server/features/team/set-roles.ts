import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { SetRolesInput } from '#shared/features/team.ts';
import { ROLES } from '#shared/permissions.ts';
import { changeTeam } from './change-team.ts';
import { getUser, type MemberView, requireUser } from './read-users.ts';

export function setRoles(ctx: Context, { id, version, roles: chosen }: SetRolesInput): Promise<MemberView> {
  const roles = ROLES.filter((role) => chosen.includes(role));
  return changeTeam(ctx, async (ctx) => {
    const before = await requireUser(ctx, id);
    const { count } = await ctx.db.user.updateMany({
      where: { id, version },
      data: { roles, version: { increment: 1 } },
    });
    if (count === 0) throw new AppError('STALE_VERSION', { record: 'user' });

    const changes = changesBetween(before, { roles });
    if (changes.roles) await recordEvent(ctx, 'user.roles_changed', { id }, { changes });
    return getUser(ctx, id);
  });
}
