import * as z from 'zod';
import type { SendResult } from '#server/integrations/send-result.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { type Prisma, takeLock } from '#server/platform/db/client.ts';
import type { NoticeDelivery } from '#server/platform/generated/client.ts';
import { DAY_MS, MINUTE_MS } from '#shared/days.ts';
import { OUTSIDE_CHANNELS, type OutsideChannel } from '#shared/features/notifications.ts';
import { readSettings, writeSettings } from '../settings/setting.ts';
import { readAccount } from './accounts.ts';
import { type Addressed, addressMessage } from './address-message.ts';
import { deliverAt } from './delivery-job.ts';
import { handToOutbox } from './notice-mail.ts';
import { NOT_CONFIGURED } from './recipient.ts';
import { SENDERS } from './senders.ts';

/** The waits after each temporary failure. One more, and the delivery has failed. */
const RETRY_MINUTES = [1, 5, 15, 60, 240];
/** Longer than a living worker takes over one message. */
const CUT_OFF_MINUTES = 10;
/** After this a run gives its place to other jobs, and the sweep starts the next. */
const RUN_MS = 14_000;
const MAX_PROBLEM_LENGTH = 500;

/** By channel, the instant until which its service has asked to be left alone. */
const pauses = { key: 'channel-pauses', schema: z.record(z.string(), z.number()) };

type Step =
  | { next: 'stop' }
  | { next: 'continue'; heldUntil?: Date }
  | { next: 'send'; delivery: NoticeDelivery; addressed: Addressed; channel: keyof typeof SENDERS };

async function isDue(ctx: Context, channel: OutsideChannel): Promise<Prisma.NoticeDeliveryWhereInput> {
  const now = ctx.clock.now();
  const isPaused = ((await readSettings(ctx, pauses))[channel] ?? 0) > now.getTime();
  return {
    channel,
    OR: [
      { status: { in: isPaused ? [] : ['scheduled', 'pending'] }, sendAt: { lte: now } },
      { status: 'sending', attemptedAt: { lte: later(ctx.clock, -CUT_OFF_MINUTES * MINUTE_MS) } },
    ],
  };
}

export async function dueChannels(ctx: Context): Promise<{ channel: OutsideChannel }[]> {
  const due: { channel: OutsideChannel }[] = [];
  for (const channel of OUTSIDE_CHANNELS) {
    const where = await isDue(ctx, channel);
    if (await ctx.db.noticeDelivery.findFirst({ where, select: { id: true } })) due.push({ channel });
  }
  return due;
}

/** Takes the channel's next delivery and commits "sending", unless it can go no further. Of two workers, one gets it. */
function beginNext(ctx: Context, channel: OutsideChannel): Promise<Step> {
  return inTransaction(ctx, async (ctx): Promise<Step> => {
    await takeLock(ctx.db, `deliver ${channel}`);
    const due = await ctx.db.noticeDelivery.findFirst({
      where: await isDue(ctx, channel),
      include: { notification: true },
      orderBy: [{ sendAt: 'asc' }, { id: 'asc' }],
    });
    if (!due) return { next: 'stop' };
    const where = { id: due.id, status: due.status };
    const end = async (status: NoticeDelivery['status'], problem: string): Promise<Step> => {
      await ctx.db.noticeDelivery.updateMany({ where, data: { status, problem } });
      return { next: 'continue' };
    };

    if (due.status === 'sending') return end('outcome_unknown', 'Lakbay was stopped while it was sending.');
    if (!(await readAccount(ctx, channel))) return end('skipped', NOT_CONFIGURED);
    const addressed = await addressMessage(ctx, channel, due);
    if (typeof addressed === 'string') return end('skipped', addressed);
    const { heldUntil } = addressed;
    if (heldUntil) {
      await ctx.db.noticeDelivery.update({ where, data: { status: 'scheduled', sendAt: heldUntil } });
      return { next: 'continue', heldUntil };
    }
    if (channel === 'email') {
      await handToOutbox(ctx, due.id, addressed);
      return { next: 'continue' };
    }
    const delivery = await ctx.db.noticeDelivery.update({
      where,
      data: { status: 'sending', attempts: { increment: 1 }, attemptedAt: ctx.clock.now() },
    });
    return { next: 'send', delivery, addressed, channel };
  });
}

type Change = Partial<Pick<NoticeDelivery, 'status' | 'sendAt' | 'sentAt' | 'problem'>>;

function changeAfter(ctx: Context, { attempts }: NoticeDelivery, result: SendResult): Change {
  if (result.outcome === 'sent') return { status: 'sent', sentAt: ctx.clock.now(), problem: null };
  const problem = result.problem.slice(0, MAX_PROBLEM_LENGTH).replace(/[\p{Cc}\p{Surrogate}]/gu, ' ');
  if (result.outcome === 'unknown') return { status: 'outcome_unknown', problem };
  const minutes = RETRY_MINUTES[attempts - 1];
  if (result.outcome !== 'deferred' || !minutes) return { status: 'failed', problem };
  const { retryAfterSeconds } = result;
  const wait = retryAfterSeconds ? Math.min(retryAfterSeconds * 1000, DAY_MS) : minutes * MINUTE_MS;
  return { status: 'pending', sendAt: later(ctx.clock, wait), problem };
}

async function settle(
  ctx: Context,
  channel: OutsideChannel,
  delivery: NoticeDelivery,
  result: SendResult,
): Promise<void> {
  const change = changeAfter(ctx, delivery, result);
  const { sendAt } = change;
  // A limit of Telegram or Semaphore holds for the whole account. A push service speaks only for one browser.
  if (sendAt && result.outcome === 'deferred' && result.retryAfterSeconds && channel !== 'push')
    await writeSettings(ctx, pauses, { [channel]: sendAt.getTime() });
  // A slow attempt may have been given up as unknown meanwhile. Its answer still counts, unless it was resent.
  await ctx.db.noticeDelivery.updateMany({
    where: {
      id: delivery.id,
      attemptedAt: delivery.attemptedAt,
      status: { in: ['sending', 'outcome_unknown'] },
    },
    data: change,
  });
  if (sendAt) await deliverAt(ctx, channel, sendAt);
}

/** Sends what is due on a channel, oldest first. Run twice, it sends each once. */
export async function deliverNotices(ctx: Context, channel: OutsideChannel): Promise<void> {
  const deadline = later(ctx.clock, RUN_MS);
  while (ctx.clock.now() < deadline) {
    const step = await beginNext(ctx, channel);
    if (step.next === 'stop') return;
    if (step.next === 'send')
      await settle(ctx, channel, step.delivery, await SENDERS[step.channel](ctx, step.addressed));
    else if (step.heldUntil) await deliverAt(ctx, channel, step.heldUntil);
  }
}
