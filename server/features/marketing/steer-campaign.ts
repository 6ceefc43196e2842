import * as z from 'zod';
import { later } from '#server/platform/clock.ts';
import { type Context, enqueue, inTransaction, type UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Campaign } from '#server/platform/generated/client.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { DAY_MS } from '#shared/days.ts';
import type { SendCampaignInput } from '#shared/features/marketing.ts';
import { chooseList, makeRecipients } from './audience.ts';
import { lockCampaign } from './read-campaigns.ts';
import { CAMPAIGN_PURPOSE, obstacleToSending } from './sending-limits.ts';

const TURN_MS = 2000;
const MAX_DAYS_AHEAD = 366;

/** One job serves all campaigns for one short turn, and then goes to the back of the queue. */
export const campaignsJob = jobType('campaigns', z.object({ turn: z.int() }));

export const currentTurn = (ctx: Context): number => Math.floor(ctx.clock.now().getTime() / TURN_MS);

export const copiesOf = (id: string): Prisma.EmailWhereInput => ({
  purposeKind: CAMPAIGN_PURPOSE,
  purposeId: id,
});

/** For a campaign whose row is locked. */
export async function moveCampaign(
  ctx: Context,
  id: string,
  happened: string,
  data: Prisma.CampaignUncheckedUpdateInput,
): Promise<void> {
  await ctx.db.campaign.update({
    where: { id },
    data: { problem: null, ...data, version: { increment: 1 } },
  });
  await recordEvent(ctx, `campaign.${happened}`, { id });
  if (data.status === 'sending') enqueue(ctx, campaignsJob, { turn: currentTurn(ctx) });
}

export async function startCampaign(ctx: Context, campaign: Campaign, authorId: string): Promise<void> {
  await makeRecipients(ctx, campaign);
  await moveCampaign(ctx, campaign.id, 'started', {
    status: 'sending',
    authorId,
    startedAt: ctx.clock.now(),
  });
}

async function refuseIfUnable(ctx: Context): Promise<void> {
  const obstacle = ctx.actor.testMode ? 'CAMPAIGN_IN_TEST_MODE' : await obstacleToSending(ctx);
  if (obstacle) throw new AppError(obstacle);
}

/** The version makes sure that what goes is what the sender read. A scheduled campaign reads its list when it starts. */
export function sendCampaign(ctx: UserContext, { id, version, sendAt }: SendCampaignInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const campaign = await lockCampaign(ctx, id, ['draft'], 'sent');
    if (campaign.version !== version) throw new AppError('CAMPAIGN_CHANGED');
    await chooseList(ctx, campaign.list, campaign);
    await refuseIfUnable(ctx);

    if (sendAt) {
      const at = new Date(sendAt);
      if (at <= ctx.clock.now() || at > later(ctx.clock, MAX_DAYS_AHEAD * DAY_MS))
        throw invalidField('sendAt', 'Choose a time that is still to come, within a year.');
      return moveCampaign(ctx, id, 'scheduled', { status: 'scheduled', sendAt: at, authorId: ctx.actor.id });
    }
    await startCampaign(ctx, campaign, ctx.actor.id);
    if (!(await ctx.db.campaignRecipient.findFirst({ where: { campaignId: id, state: 'waiting' } })))
      throw new AppError('CAMPAIGN_REACHES_NOBODY');
  });
}

export function unscheduleCampaign(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockCampaign(ctx, id, ['scheduled'], 'taken off the schedule');
    await moveCampaign(ctx, id, 'unscheduled', { status: 'draft', sendAt: null });
  });
}

export function pauseCampaign(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockCampaign(ctx, id, ['sending'], 'paused');
    await moveCampaign(ctx, id, 'paused', { status: 'paused' });
  });
}

export function resumeCampaign(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockCampaign(ctx, id, ['paused'], 'resumed');
    await refuseIfUnable(ctx);
    const last = await ctx.db.campaignRecipient.findFirst({
      where: { campaignId: id, state: 'handed_over' },
      orderBy: { position: 'desc' },
    });
    await moveCampaign(ctx, id, 'resumed', { status: 'sending', checkedTo: last?.position });
  });
}

export function cancelCampaign(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockCampaign(ctx, id, ['sending', 'paused'], 'cancelled');
    await ctx.db.campaignRecipient.updateMany({
      where: { campaignId: id, state: 'waiting' },
      data: { state: 'cancelled' },
    });
    await ctx.db.email.updateMany({
      where: { ...copiesOf(id), status: 'pending' },
      data: { status: 'expired', problem: 'The campaign was cancelled.' },
    });
    await moveCampaign(ctx, id, 'cancelled', { status: 'cancelled', endedAt: ctx.clock.now() });
  });
}

/** Those who certainly did not get it wait their turn again. An unknown outcome may have arrived, and is left alone. */
export function retryFailed(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockCampaign(ctx, id, ['sending', 'paused', 'finished'], 'tried again');
    await refuseIfUnable(ctx);
    const count = await ctx.db.$executeRaw`
      WITH failed AS (
        DELETE FROM "Email" WHERE "purposeKind" = ${CAMPAIGN_PURPOSE} AND "purposeId" = ${id} AND status = 'failed'
        RETURNING id
      )
      UPDATE "CampaignRecipient" SET state = 'waiting', "addressHash" = NULL, "emailId" = NULL
      FROM failed WHERE "emailId" = failed.id`;
    if (count === 0) throw new AppError('NO_FAILED_COPIES');
    await moveCampaign(ctx, id, 'retried', { status: 'sending', endedAt: null, checkedTo: 0 });
  });
}
