import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import { PAUSE_KEY, readPause } from '#server/platform/outgoing.ts';
import { BACKUPS_PAGE, type ResumeInput } from '#shared/features/backups.ts';
import { makeDeliveries } from '../channels/dispatch-notices.ts';
import { moveCampaign } from '../marketing/steer-campaign.ts';
import { type CounterView, listCounters } from './counters.ts';
import { holdRestoredPause } from './restored-pause.ts';

const MAY_HAVE_GONE = 'It was held back after a restore, since the old system may have sent it.';

/** Those in the backup, and automatic ones that the old system would have written just the same. */
function waitingEmails(ctx: Context, backupMadeAt: string): Prisma.EmailWhereInput {
  return {
    status: 'pending',
    sendAt: { lte: ctx.clock.now() },
    OR: [{ createdAt: { lte: new Date(backupMadeAt) } }, { purposeKind: { not: null } }],
  };
}

/** Only what this system says of its own backups is sure to be news. Any other notice is still under the bell. */
const MAY_BE_OLD: Prisma.NotificationWhereInput = {
  OR: [{ actionUrl: null }, { actionUrl: { not: BACKUPS_PAGE } }],
};

function dueDeliveries(ctx: Context): Prisma.NoticeDeliveryWhereInput {
  return {
    status: { in: ['pending', 'scheduled'] },
    sendAt: { lte: ctx.clock.now() },
    notification: MAY_BE_OLD,
  };
}

function dueCampaigns(ctx: Context): Prisma.CampaignWhereInput {
  return { OR: [{ status: 'sending' }, { status: 'scheduled', sendAt: { lte: ctx.clock.now() } }] };
}

interface Restored {
  backupMadeAt: string;
  counters: CounterView[];
  waitingEmails: number;
  waitingCampaigns: number;
  /** One for each person and channel. */
  waitingNotices: number;
}

/** What an admin must look at before resuming, or null when no restore is waiting for that. */
export async function readRestored(ctx: Context): Promise<Restored | null> {
  const backupMadeAt = (await readPause(ctx))?.backupMadeAt;
  if (!backupMadeAt) return null;
  return {
    backupMadeAt,
    counters: await listCounters(ctx, backupMadeAt),
    waitingEmails: await ctx.db.email.count({ where: waitingEmails(ctx, backupMadeAt) }),
    waitingCampaigns: await ctx.db.campaign.count({ where: dueCampaigns(ctx) }),
    waitingNotices: await ctx.db.noticeDelivery.count({ where: dueDeliveries(ctx) }),
  };
}

async function holdBack(ctx: Context, backupMadeAt: string): Promise<void> {
  const problem = MAY_HAVE_GONE;
  await ctx.db.email.updateMany({
    where: waitingEmails(ctx, backupMadeAt),
    data: { status: 'outcome_unknown', problem },
  });
  await makeDeliveries(ctx);
  await ctx.db.noticeDelivery.updateMany({
    where: dueDeliveries(ctx),
    data: { status: 'outcome_unknown', problem },
  });
  for (const { id, status } of await ctx.db.campaign.findMany({ where: dueCampaigns(ctx) })) {
    if (status === 'sending') await moveCampaign(ctx, id, 'paused', { status: 'paused', problem });
    else await moveCampaign(ctx, id, 'unscheduled', { status: 'draft', sendAt: null, problem });
  }
}

/** The worker's next sweep takes up all that waited. */
export function resumeOutgoing(ctx: Context, { holdWaiting }: ResumeInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const backupMadeAt = await holdRestoredPause(ctx);
    if (holdWaiting) await holdBack(ctx, backupMadeAt);
    await ctx.db.setting.delete({ where: { key: PAUSE_KEY } });
    await recordEvent(ctx, 'backup.sending_resumed', { id: backupMadeAt }, { holdWaiting });
  });
}
