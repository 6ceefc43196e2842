import * as z from 'zod';
import { type Context, enqueue } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { NotificationType, Priority } from '#server/platform/generated/client.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import type { Permission } from '#shared/permissions.ts';

export const dispatchJob = jobType('dispatch-notices', z.object({}));

export interface Notice {
  type: NotificationType;
  priority: Priority;
  /** Never holds an amount: the agency's Telegram chat sees it as it is. */
  title: string;
  message: string;
  /** The message with no amounts, for that chat. A notice without one is never posted there. */
  sharedMessage?: string;
  /** Notices with one key are posted there once. By default, so are copies made at the same instant. */
  sharedKey?: string;
  /** What its reader must still hold, to see it or to be sent it. */
  needs?: Permission;
  actionUrl?: string;
  actionText?: string;
  expiresAt?: Date;
  /** The client whom it names, if any. */
  clientId?: string;
  metadata: Prisma.InputJsonObject;
}

/** Every new notification row gets its deliveries from the worker. After inserting rows by SQL, this saves waiting for the sweep. */
export function dispatchSoon(ctx: Context): void {
  enqueue(ctx, dispatchJob, {});
}

export async function notify(ctx: Context, userIds: readonly string[], notice: Notice): Promise<void> {
  const createdAt = ctx.clock.now();
  const { count } = await ctx.db.notification.createMany({
    data: [...new Set(userIds)].map((userId) => ({ ...notice, userId, createdAt })),
  });
  if (count > 0) dispatchSoon(ctx);
}

/** Warns every admin of something that only they can put right. */
export async function warnAdmins(ctx: Context, notice: Omit<Notice, 'type' | 'priority'>): Promise<void> {
  const admins = await ctx.db.user.findMany({
    where: { roles: { has: 'admin' }, deactivatedAt: null },
    select: { id: true },
  });
  await notify(
    ctx,
    admins.map(({ id }) => id),
    { ...notice, type: 'warning', priority: 'high' },
  );
}
