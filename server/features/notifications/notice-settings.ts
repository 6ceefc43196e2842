import type { Context, UserContext } from '#server/platform/context.ts';
import {
  type Channel,
  CHANNELS,
  type NoticeSetting,
  type Topic,
  TOPICS,
} from '#shared/features/notifications.ts';

export type NoticeSettings = Record<Topic, NoticeSetting>;

function defaultFor(type: Topic): NoticeSetting {
  return {
    type,
    enabled: true,
    channels: type === 'loyalty' || type === 'info' ? ['in_app'] : ['in_app', 'email'],
    quietHours: { enabled: type === 'task', start: '22:00', end: '08:00' },
  };
}

export async function readNoticeSettings(ctx: Context, userId: string): Promise<NoticeSettings> {
  const rows = await ctx.db.notificationSetting.findMany({ where: { userId } });
  const settings = TOPICS.map((type): [Topic, NoticeSetting] => {
    const row = rows.find((each) => each.type === type);
    if (!row) return [type, defaultFor(type)];
    const quietHours = { enabled: row.quietEnabled, start: row.quietStart, end: row.quietEnd };
    return [type, { type, enabled: row.enabled, channels: row.channels, quietHours }];
  });
  return Object.fromEntries(settings) as NoticeSettings;
}

export function wants({ enabled, channels }: NoticeSetting, channel: Channel): boolean {
  return enabled && channels.includes(channel);
}

export async function saveNoticeSetting(ctx: UserContext, setting: NoticeSetting): Promise<void> {
  const key = { userId: ctx.actor.id, type: setting.type };
  const values = {
    enabled: setting.enabled,
    channels: CHANNELS.filter((channel) => setting.channels.includes(channel)),
    quietEnabled: setting.quietHours.enabled,
    quietStart: setting.quietHours.start,
    quietEnd: setting.quietHours.end,
  };
  await ctx.db.notificationSetting.upsert({
    where: { userId_type: key },
    create: { ...key, ...values },
    update: values,
  });
}
