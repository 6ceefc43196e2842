import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { lockRows, type Prisma, takeLock } from '#server/platform/db/client.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import type { Campaign, Email } from '#server/platform/generated/client.ts';
import { linkTo } from '#shared/links.ts';
import { deliverEmail } from '../mail/deliver-email.ts';
import { notify } from '../notifications/notify.ts';
import { checkCampaignCopy } from './check-copy.ts';
import { handOver } from './hand-over.ts';
import { CAMPAIGN_PURPOSE, obstacleToSending, readAllowance } from './sending-limits.ts';
import { campaignsJob, copiesOf, currentTurn, moveCampaign, startCampaign } from './steer-campaign.ts';

/** A batch is one second's worth of the rate, sent side by side. */
const MAX_BATCH = 40;
/** Each holds one of the worker's four places while the mail server is slow. Two, because a crash strands one for a while. */
const MAX_BATCHES_OUT = 2;
const REFUSALS_IN_A_ROW = 10;

const CHECKS = { checks: { [CAMPAIGN_PURPOSE]: checkCampaignCopy } };

function hasWork(ctx: Context): Prisma.CampaignWhereInput {
  return { OR: [{ status: 'sending' }, { status: 'scheduled', sendAt: { lte: ctx.clock.now() } }] };
}

export async function dueTurn(ctx: Context): Promise<{ turn: number }[]> {
  return (await ctx.db.campaign.count({ where: hasWork(ctx) })) > 0 ? [{ turn: currentTurn(ctx) }] : [];
}

async function halt(
  ctx: Context,
  { id, name, status, authorId, isFinancial }: Campaign,
  problem: string,
): Promise<null> {
  if (status === 'scheduled')
    await moveCampaign(ctx, id, 'unscheduled', { status: 'draft', sendAt: null, problem });
  else await moveCampaign(ctx, id, 'paused', { status: 'paused', problem });
  await notify(ctx, [authorId], {
    type: 'warning',
    priority: 'high',
    title: 'A campaign has stopped',
    message: `${name}: ${problem}`,
    needs: isFinancial ? 'finance:view' : 'marketing:view',
    actionUrl: linkTo.campaign(id),
    actionText: 'Open campaign',
    metadata: { campaignId: id },
  });
  return null;
}

/** The latest copies, if the mail server turned every one of them down. */
async function runOfRefusals(
  ctx: Context,
  { id, checkedTo }: Campaign,
): Promise<Pick<Email, 'status'>[] | null> {
  const latest = await ctx.db.campaignRecipient.findMany({
    where: { campaignId: id, state: 'handed_over', position: { gt: checkedTo } },
    select: { email: { select: { status: true, problem: true } } },
    orderBy: { position: 'desc' },
    take: REFUSALS_IN_A_ROW,
  });
  const refused = latest.flatMap(({ email }) =>
    email?.problem && (email.status === 'failed' || email.status === 'pending') ? email : [],
  );
  return refused.length === REFUSALS_IN_A_ROW ? refused : null;
}

async function roomNow(ctx: Context): Promise<number> {
  // The copies of a batch were made at one instant.
  const batchesOut = await ctx.db.email.groupBy({
    by: ['createdAt'],
    where: { status: 'sending', purposeKind: CAMPAIGN_PURPOSE },
  });
  if (batchesOut.length >= MAX_BATCHES_OUT) return 0;
  const { leftToday, leftThisMinute, perMinute } = await readAllowance(ctx);
  return Math.min(leftToday, leftThisMinute, Math.ceil(perMinute / 60), MAX_BATCH);
}

async function finishIfSettled(ctx: Context, id: string): Promise<null> {
  const where = { ...copiesOf(id), status: { in: ['pending' as const, 'sending' as const] } };
  if (!(await ctx.db.email.findFirst({ where, select: { id: true } })))
    await moveCampaign(ctx, id, 'finished', { status: 'finished', endedAt: ctx.clock.now() });
  return null;
}

/** The emails to send now, or null when this campaign can do no more for the moment. */
function nextBatch(ctx: Context, id: string): Promise<string[] | null> {
  return inTransaction(ctx, async (ctx) => {
    // All campaigns draw on one allowance.
    await takeLock(ctx.db, 'campaign allowance');
    await lockRows(ctx.db, 'Campaign', [id]);
    const campaign = await ctx.db.campaign.findFirst({ where: { id, ...hasWork(ctx) } });
    if (!campaign) return null;
    const isAnyoneWaiting = await ctx.db.campaignRecipient.findFirst({
      where: { campaignId: id, state: 'waiting' },
      orderBy: { position: 'asc' },
    });
    if (campaign.status === 'sending' && !isAnyoneWaiting) return finishIfSettled(ctx, id);

    const obstacle = await obstacleToSending(ctx);
    if (obstacle) return halt(ctx, campaign, sentenceFor(obstacle));
    if (campaign.status === 'scheduled') {
      await startCampaign(ctx, campaign, campaign.authorId);
      return [];
    }

    // A wrong password or a dead server must not use up the whole list.
    const refusals = await runOfRefusals(ctx, campaign);
    if (refusals?.some(({ status }) => status === 'pending')) return null;
    if (refusals)
      return halt(
        ctx,
        campaign,
        `${REFUSALS_IN_A_ROW} emails in a row failed. See why under Failed, then go on.`,
      );

    const room = await roomNow(ctx);
    return room > 0 ? handOver(ctx, campaign, room) : null;
  });
}

/** Copies are made only as they are sent, so the outbox and the queue never hold a backlog for other mail to wait behind. */
export async function runCampaigns(ctx: Context): Promise<void> {
  const turn = currentTurn(ctx);
  const campaigns = await ctx.db.campaign.findMany({
    where: hasWork(ctx),
    select: { id: true },
    orderBy: [{ startedAt: { sort: 'asc', nulls: 'first' } }, { id: 'asc' }],
  });
  for (const { id } of campaigns) {
    for (let batch = await nextBatch(ctx, id); batch; batch = await nextBatch(ctx, id)) {
      await Promise.all(batch.map((emailId) => deliverEmail(ctx, {}, emailId, CHECKS)));
      if (currentTurn(ctx) !== turn) return enqueue(ctx, campaignsJob, { turn: currentTurn(ctx) });
    }
  }
}
