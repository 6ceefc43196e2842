import type { Context } from '#server/platform/context.ts';
import { BACKUPS_PAGE } from '#shared/features/backups.ts';
import { notify } from '../notifications/notify.ts';

export async function tellAdmins(ctx: Context, title: string, message: string): Promise<void> {
  const admins = await ctx.db.user.findMany({
    where: { roles: { has: 'admin' }, deactivatedAt: null },
    select: { id: true },
  });
  await notify(
    ctx,
    admins.map(({ id }) => id),
    {
      type: 'warning',
      priority: 'high',
      title,
      message,
      actionUrl: BACKUPS_PAGE,
      actionText: 'Open backups',
      metadata: {},
    },
  );
}
