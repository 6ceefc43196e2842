import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Notification } from '#server/platform/generated/client.ts';
import { sha256 } from '#server/platform/tokens.ts';
import {
  OUTSIDE_CHANNELS,
  type OutsideChannel,
  quietUntil,
  topicOf,
} from '#shared/features/notifications.ts';
import { wants } from '../notifications/notice-settings.ts';
import { readSettings } from '../settings/setting.ts';
import { configuredChannels, telegramSettings } from './accounts.ts';
import { deliverAt } from './delivery-job.ts';
import { NO_ADDRESS, NOT_CONFIGURED, readRecipient, type Recipient } from './recipient.ts';

const BATCH = 500;

type NewDelivery = Prisma.NoticeDeliveryCreateManyInput & { channel: OutsideChannel; sendAt: Date };

function takeBatch(ctx: Context): Promise<Notification[]> {
  return ctx.db.$queryRaw<Notification[]>`
    WITH batch AS (
      SELECT id FROM "Notification" WHERE NOT dispatched ORDER BY "createdAt", id LIMIT ${BATCH}
      FOR NO KEY UPDATE SKIP LOCKED
    ), taken AS (
      UPDATE "Notification" n SET dispatched = true FROM batch WHERE n.id = batch.id RETURNING n.*
    )
    SELECT * FROM taken ORDER BY "createdAt", id`;
}

function ownDeliveries(
  { id, userId, type }: Notification,
  recipient: Recipient,
  configured: Record<OutsideChannel, boolean>,
  now: Date,
): NewDelivery[] {
  const setting = recipient.settings[topicOf(type)];
  const heldUntil = quietUntil(setting.quietHours, now);
  return OUTSIDE_CHANNELS.filter((channel) => wants(setting, channel)).flatMap((channel): NewDelivery[] => {
    const row = { notificationId: id, userId, channel, sendAt: now, createdAt: now };
    const addresses = recipient.addresses[channel];
    if (!configured[channel]) return [{ ...row, status: 'skipped', problem: NOT_CONFIGURED }];
    if (addresses.length === 0) return [{ ...row, status: 'skipped', problem: NO_ADDRESS[channel] }];
    return addresses.map((address) => ({
      ...row,
      browserId: channel === 'push' ? address : null,
      status: heldUntil ? 'scheduled' : 'pending',
      sendAt: heldUntil ?? now,
    }));
  });
}

function sharedDelivery(
  { id, sharedKey, title, message, actionUrl, createdAt }: Notification,
  now: Date,
): NewDelivery {
  return {
    notificationId: id,
    channel: 'telegram',
    sharedKey: sha256(sharedKey ?? JSON.stringify([title, message, actionUrl, createdAt])),
    status: 'pending',
    sendAt: now,
    createdAt: now,
  };
}

/** Null when no notice was waiting. A notice is marked in the transaction that makes its deliveries, so it gets them once. */
function dispatchBatch(ctx: Context): Promise<NewDelivery[] | null> {
  return inTransaction(ctx, async (ctx) => {
    const notices = await takeBatch(ctx);
    if (notices.length === 0) return null;
    const now = ctx.clock.now();
    const configured = await configuredChannels(ctx);
    const { chatId, types } = await readSettings(ctx, telegramSettings);
    const sharedTypes = configured.telegram && chatId ? types : [];
    const recipients = new Map<string, Recipient>();

    const deliveries: NewDelivery[] = [];
    for (const notice of notices) {
      const recipient = recipients.get(notice.userId) ?? (await readRecipient(ctx, notice.userId));
      recipients.set(notice.userId, recipient);
      deliveries.push(...ownDeliveries(notice, recipient, configured, now));
      if (notice.sharedMessage !== null && sharedTypes.includes(topicOf(notice.type)))
        deliveries.push(sharedDelivery(notice, now));
    }
    await ctx.db.noticeDelivery.createMany({ data: deliveries, skipDuplicates: true });
    return deliveries;
  });
}

/** Gives every new notification row its deliveries, however the row was made. */
export async function dispatchNotices(ctx: Context): Promise<void> {
  for (let made = await dispatchBatch(ctx); made; made = await dispatchBatch(ctx)) {
    const waiting = made.filter(({ status }) => status !== 'skipped');
    const moments = new Map(waiting.map((row) => [`${row.channel} ${row.sendAt.getTime()}`, row]));
    for (const { channel, sendAt } of moments.values()) await deliverAt(ctx, channel, sendAt);
  }
}

/** The same inside a transaction, which leaves the sending to the worker's next sweep. */
export async function makeDeliveries(ctx: Context): Promise<void> {
  while (await dispatchBatch(ctx));
}

export async function hasNewNotices(ctx: Context): Promise<boolean> {
  const rows = await ctx.db.$queryRaw<unknown[]>`SELECT 1 FROM "Notification" WHERE NOT dispatched LIMIT 1`;
  return rows.length > 0;
}
