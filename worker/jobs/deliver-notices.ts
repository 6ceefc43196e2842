import { deliverNotices, dueChannels } from '#server/features/channels/deliver-notices.ts';
import { deliverJob } from '#server/features/channels/delivery-job.ts';
import { dispatchNotices, hasNewNotices } from '#server/features/channels/dispatch-notices.ts';
import { isLinkAwaited, listenForLinks, pollTelegramJob } from '#server/features/channels/poll-telegram.ts';
import { dispatchJob } from '#server/features/notifications/notify.ts';
import { defineJob } from '../job.ts';

export const dispatchNewNotices = defineJob({
  type: dispatchJob,
  run: ({ ctx }) => dispatchNotices(ctx),
  due: async (ctx) => ((await hasNewNotices(ctx)) ? [{}] : []),
});

export const deliverDueNotices = defineJob({
  type: deliverJob,
  run: ({ ctx }, { channel }) => deliverNotices(ctx, channel),
  due: dueChannels,
});

export const pollTelegram = defineJob({
  type: pollTelegramJob,
  run: ({ ctx }) => listenForLinks(ctx),
  due: async (ctx) => ((await isLinkAwaited(ctx)) ? [{}] : []),
});
