import type { Context } from '#server/platform/context.ts';
import { BACKUPS_PAGE } from '#shared/features/backups.ts';
import { warnAdmins } from '../notifications/notify.ts';

export function tellAdmins(ctx: Context, title: string, message: string): Promise<void> {
  return warnAdmins(ctx, {
    title,
    message,
    actionUrl: BACKUPS_PAGE,
    actionText: 'Open backups',
    metadata: {},
  });
}
