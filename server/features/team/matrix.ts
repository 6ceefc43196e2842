import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { type Matrix, MATRIX_ROLES, withImpliedViews } from '#shared/features/team.ts';
import type { Permission } from '#shared/permissions.ts';
import { changeTeam } from './change-team.ts';

const VERSION_KEY = 'permission-matrix-version';

export async function readMatrix(ctx: Context): Promise<Matrix> {
  // The version is read first: should a save land in between, the reader is told that they are behind.
  const saved = await ctx.db.setting.findUnique({ where: { key: VERSION_KEY } });
  const rows = await ctx.db.rolePermission.findMany();
  const roles = MATRIX_ROLES.map((role) => [
    role,
    withImpliedViews(rows.filter((row) => row.role === role).map((row) => row.permission as Permission)),
  ]);
  return { version: Number(saved?.value ?? 1), roles: Object.fromEntries(roles) as Matrix['roles'] };
}

export function saveMatrix(ctx: Context, input: Matrix): Promise<Matrix> {
  return changeTeam(ctx, async (ctx) => {
    const before = await readMatrix(ctx);
    if (before.version !== input.version)
      throw new AppError('STALE_VERSION', { record: 'permission matrix' });

    for (const role of MATRIX_ROLES) {
      const wanted = withImpliedViews(input.roles[role]);
      const granted = wanted.filter((permission) => !before.roles[role].includes(permission));
      const revoked = before.roles[role].filter((permission) => !wanted.includes(permission));
      if (granted.length + revoked.length === 0) continue;
      await ctx.db.rolePermission.deleteMany({ where: { role } });
      await ctx.db.rolePermission.createMany({ data: wanted.map((permission) => ({ role, permission })) });
      await recordEvent(ctx, 'role.permissions_changed', { id: role }, { granted, revoked });
    }

    const next = { key: VERSION_KEY, value: before.version + 1 };
    await ctx.db.setting.upsert({ where: { key: VERSION_KEY }, create: next, update: next });
    return readMatrix(ctx);
  });
}
