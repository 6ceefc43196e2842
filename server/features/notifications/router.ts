import { signedIn } from '#server/platform/trpc.ts';
import { listNotificationsInput, noticeSettingInput } from '#shared/features/notifications.ts';
import { byId } from '#shared/fields.ts';
import { countUnread, deleteNotification, listNotifications, markAllRead, markRead } from './inbox.ts';
import { readNoticeSettings, saveNoticeSetting } from './notice-settings.ts';

const polled = signedIn.meta({ polling: true });

export const notificationsRouter = {
  list: polled
    .input(listNotificationsInput.prefault({}))
    .query(({ ctx, input }) => listNotifications(ctx, input)),
  unreadCount: polled.query(({ ctx }) => countUnread(ctx)),
  markRead: signedIn.input(byId).mutation(({ ctx, input }) => markRead(ctx, input.id)),
  markAllRead: signedIn.mutation(({ ctx }) => markAllRead(ctx)),
  delete: signedIn.input(byId).mutation(({ ctx, input }) => deleteNotification(ctx, input.id)),
  settings: signedIn.query(async ({ ctx }) => Object.values(await readNoticeSettings(ctx, ctx.actor.id))),
  saveSetting: signedIn.input(noticeSettingInput).mutation(({ ctx, input }) => saveNoticeSetting(ctx, input)),
};
