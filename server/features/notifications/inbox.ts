import { later } from '#server/platform/clock.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { type Notification, NotificationType, type Priority } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { DAY_MS, type Instant } from '#shared/days.ts';
import { type ListNotificationsInput, topicOf } from '#shared/features/notifications.ts';
import type { Page } from '#shared/lists.ts';
import { isAdmin } from '#shared/permissions.ts';
import { readNoticeSettings, wants } from './notice-settings.ts';

const KEPT_DAYS = 90;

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

async function visibleNotifications(ctx: UserContext): Promise<Prisma.NotificationWhereInput> {
  const { actor } = ctx;
  const settings = await readNoticeSettings(ctx, actor.id);
  return {
    userId: actor.id,
    dismissed: false,
    type: { in: Object.values(NotificationType).filter((type) => wants(settings[topicOf(type)], 'in_app')) },
    AND: [
      { OR: [{ expiresAt: null }, { expiresAt: { gt: ctx.clock.now() } }] },
      isAdmin(actor) ? {} : { OR: [{ needs: null }, { needs: { in: [...actor.permissions] } }] },
    ],
  };
}

export async function listNotifications(
  ctx: UserContext,
  input: ListNotificationsInput,
): Promise<Page<NotificationView>> {
  const where: Prisma.NotificationWhereInput[] = [
    await visibleNotifications(ctx),
    { read: input.read },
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

export async function countUnread(ctx: UserContext): Promise<number> {
  return ctx.db.notification.count({ where: { ...(await visibleNotifications(ctx)), read: false } });
}

export async function markRead(ctx: UserContext, id: string): Promise<void> {
  const { count } = await ctx.db.notification.updateMany({
    where: { ...(await visibleNotifications(ctx)), id },
    data: { read: true },
  });
  if (count === 0) throw new AppError('NOT_FOUND', { record: 'notification' });
}

export async function markAllRead(ctx: UserContext): Promise<void> {
  await ctx.db.notification.updateMany({
    where: { ...(await visibleNotifications(ctx)), read: false },
    data: { read: true },
  });
}

/** The agency chat's post is made from one reader's copy. Until it has gone, that copy is only hidden. */
const OWED_TO_CHAT = {
  userId: null,
  status: { notIn: ['sent', 'skipped'] },
} satisfies Prisma.NoticeDeliveryWhereInput;

export async function deleteNotification(ctx: UserContext, id: string): Promise<void> {
  const { count } = await ctx.db.notification.updateMany({
    where: { ...(await visibleNotifications(ctx)), id },
    data: { dismissed: true },
  });
  if (count === 0) throw new AppError('NOT_FOUND', { record: 'notification' });
  await ctx.db.notification.deleteMany({ where: { id, deliveries: { none: OWED_TO_CHAT } } });
}

/** Expired and deleted notices, old ones that were read, and the old part of the delivery log. */
export async function pruneNotifications(ctx: Context): Promise<void> {
  const old = { lt: later(ctx.clock, -KEPT_DAYS * DAY_MS) };
  await ctx.db.noticeDelivery.deleteMany({
    where: { createdAt: old, status: { notIn: ['scheduled', 'pending', 'sending'] } },
  });
  await ctx.db.notification.deleteMany({
    where: {
      OR: [
        { expiresAt: { lte: ctx.clock.now() } },
        { read: true, createdAt: old },
        { dismissed: true, deliveries: { none: OWED_TO_CHAT } },
      ],
    },
  });
}
