import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { NotificationType, Priority } from '#server/platform/generated/client.ts';

export interface Notice {
  type: NotificationType;
  priority: Priority;
  title: string;
  message: string;
  actionUrl?: string;
  actionText?: string;
  /** The client whom it names, if any. */
  clientId?: string;
  metadata: Prisma.InputJsonObject;
}

export async function notify(ctx: Context, userIds: readonly string[], notice: Notice): Promise<void> {
  const createdAt = ctx.clock.now();
  await ctx.db.notification.createMany({
    data: [...new Set(userIds)].map((userId) => ({ ...notice, userId, createdAt })),
  });
}
