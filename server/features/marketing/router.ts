import { needs } from '#server/platform/trpc.ts';
import {
  audienceInput,
  campaignFields,
  campaignWording,
  listCampaignsInput,
  listRecipientsInput,
  sendCampaignInput,
  sendingLimitsInput,
  updateCampaignInput,
} from '#shared/features/marketing.ts';
import { byId } from '#shared/fields.ts';
import { readAudience } from './audience.ts';
import { getCampaign, listCampaigns } from './read-campaigns.ts';
import { listRecipients, readResults } from './read-results.ts';
import { getSendingLimits, setSendingLimits } from './sending-limits.ts';
import {
  cancelCampaign,
  pauseCampaign,
  resumeCampaign,
  retryFailed,
  sendCampaign,
  unscheduleCampaign,
} from './steer-campaign.ts';
import { createCampaign, deleteCampaign, sendTest, updateCampaign } from './write-campaign.ts';

const reader = needs('marketing:view');
const watcher = reader.meta({ polling: true });
const editor = needs('marketing:edit');

export const campaignsRouter = {
  list: reader.input(listCampaignsInput.prefault({})).query(({ ctx, input }) => listCampaigns(ctx, input)),
  get: watcher.input(byId).query(({ ctx, input }) => getCampaign(ctx, input.id)),
  audience: reader.input(audienceInput).query(({ ctx, input }) => readAudience(ctx, input)),
  results: watcher.input(byId).query(({ ctx, input }) => readResults(ctx, input.id)),
  recipients: watcher.input(listRecipientsInput).query(({ ctx, input }) => listRecipients(ctx, input)),
  limits: watcher.query(({ ctx }) => getSendingLimits(ctx)),

  create: needs('marketing:create')
    .input(campaignFields)
    .mutation(({ ctx, input }) => createCampaign(ctx, input)),
  update: editor.input(updateCampaignInput).mutation(({ ctx, input }) => updateCampaign(ctx, input)),
  delete: needs('marketing:delete')
    .input(byId)
    .mutation(({ ctx, input }) => deleteCampaign(ctx, input.id)),
  sendTest: needs('marketing:create', 'marketing:edit')
    .input(campaignWording)
    .mutation(({ ctx, input }) => sendTest(ctx, input)),

  send: editor.input(sendCampaignInput).mutation(({ ctx, input }) => sendCampaign(ctx, input)),
  unschedule: editor.input(byId).mutation(({ ctx, input }) => unscheduleCampaign(ctx, input.id)),
  pause: editor.input(byId).mutation(({ ctx, input }) => pauseCampaign(ctx, input.id)),
  resume: editor.input(byId).mutation(({ ctx, input }) => resumeCampaign(ctx, input.id)),
  cancel: editor.input(byId).mutation(({ ctx, input }) => cancelCampaign(ctx, input.id)),
  retryFailed: editor.input(byId).mutation(({ ctx, input }) => retryFailed(ctx, input.id)),
  setLimits: editor.input(sendingLimitsInput).mutation(({ ctx, input }) => setSendingLimits(ctx, input)),
};
