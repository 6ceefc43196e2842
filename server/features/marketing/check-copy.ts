import { later } from '#server/platform/clock.ts';
import { MINUTE_MS } from '#shared/days.ts';
import type { CampaignStatus, LeftOut } from '#shared/features/marketing.ts';
import { mintUnsubscribe } from '../email-templates/unsubscribe.ts';
import type { SendCheck } from '../mail/queue-email.ts';
import { REASON_LEFT_OUT } from './audience.ts';

const WHY: Record<LeftOut, string> = {
  removed: 'The client was removed before it could go.',
  no_address: 'The client no longer has this address.',
  suppressed: 'The address unsubscribed before it could go.',
  no_opt_in: 'The client’s opt-in was withdrawn before it could go.',
  shared_address: 'The address has had its copy.',
};

/** The last word before each attempt, a retry or a person's resend included. */
export const checkCampaignCopy: SendCheck = async (ctx, email) => {
  const [now] = await ctx.db.$queryRaw<{ status: CampaignStatus; reason: LeftOut | null }[]>`
    SELECT campaign.status::text,
      coalesce(${REASON_LEFT_OUT}, CASE WHEN client.email <> ${email.to[0]} THEN 'no_address' END) AS reason
    FROM "CampaignRecipient" recipient
      JOIN "Campaign" campaign ON campaign.id = recipient."campaignId"
      JOIN "Client" client ON client.id = recipient."clientId"
    WHERE recipient."emailId" = ${email.id}::uuid`;

  if (!now || now.status === 'cancelled') return { expire: 'The campaign was cancelled.' };
  if (now.reason) {
    await ctx.db.campaignRecipient.update({ where: { emailId: email.id }, data: { state: now.reason } });
    return { expire: WHY[now.reason] };
  }
  if (now.status === 'paused') return { waitUntil: later(ctx.clock, MINUTE_MS) };
  return { unsubscribe: await mintUnsubscribe(ctx, email.id) };
};
