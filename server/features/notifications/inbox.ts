import { later } from '#server/platform/clock.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Notification, NotificationType, Priority } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { DAY_MS, type Instant } from '#shared/days.ts';
import type { ListInput, Page } from '#shared/lists.ts';

const KEEP_READ_DAYS = 90;

export interface NotificationView {
  id: string;
  title: string;
  message: string;
  type: NotificationType;
  priority: Priority;
  read: boolean;
  actionUrl: string | null;
  actionText: string | null;
  metadata: Record<string, unknown>;
  createdAt: Instant;
  expiresAt: Instant | null;
}

function notificationView(row: Notification): NotificationView {
  const { id, title, message, type, priority, read, actionUrl, actionText } = row;
  return {
    id,
    title,
    message,
    type,
    priority,
    read,
    actionUrl,
    actionText,
    metadata: row.metadata as Record<string, unknown>,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString() ?? null,
  };
}

function visibleNotifications(ctx: UserContext): Prisma.NotificationWhereInput {
  return { userId: ctx.actor.id, OR: [{ expiresAt: null }, { expiresAt: { gt: ctx.clock.now() } }] };
}

export function listNotifications(ctx: UserContext, input: ListInput): Promise<Page<NotificationView>> {
  const where: Prisma.NotificationWhereInput[] = [
    visibleNotifications(ctx),
    ...searchWords(input.search).map((word): Prisma.NotificationWhereInput => ({
      OR: [{ title: { ...word, mode: 'insensitive' } }, { message: { ...word, mode: 'insensitive' } }],
    })),
  ];
  return readPage(input, {
    sort: NEWEST_FIRST,
    where,
    find: (query) => ctx.db.notification.findMany(query),
    count: (query) => ctx.db.notification.count(query),
    view: notificationView,
  });
}

export function countUnread(ctx: UserContext): Promise<number> {
  return ctx.db.notification.count({ where: { ...visibleNotifications(ctx), read: false } });
}

export async function markRead(ctx: UserContext, id: string): Promise<void> {
  const { count } = await ctx.db.notification.updateMany({
    where: { ...visibleNotifications(ctx), id },
    data: { read: true },
  });
  if (count === 0) throw new AppError('NOT_FOUND', { record: 'notification' });
}

export async function markAllRead(ctx: UserContext): Promise<void> {
  await ctx.db.notification.updateMany({
    where: { ...visibleNotifications(ctx), read: false },
    data: { read: true },
  });
}

export async function deleteNotification(ctx: UserContext, id: string): Promise<void> {
  const { count } = await ctx.db.notification.deleteMany({ where: { ...visibleNotifications(ctx), id } });
  if (count === 0) throw new AppError('NOT_FOUND', { record: 'notification' });
}

export async function pruneNotifications(ctx: Context): Promise<void> {
  await ctx.db.notification.deleteMany({
    where: {
      OR: [
        { expiresAt: { lte: ctx.clock.now() } },
        { read: true, createdAt: { lt: later(ctx.clock, -KEEP_READ_DAYS * DAY_MS) } },
      ],
    },
  });
}
