import { dueTurn, runCampaigns } from '#server/features/marketing/run-campaigns.ts';
import { campaignsJob } from '#server/features/marketing/steer-campaign.ts';
import { defineJob } from '../job.ts';

export const sendCampaigns = defineJob({
  type: campaignsJob,
  run: ({ ctx }) => runCampaigns(ctx),
  due: dueTurn,
});
