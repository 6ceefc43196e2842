import * as z from 'zod';
import { id, requiredText, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { SMART_LISTS } from './client-lists.ts';
import { emailTemplateFields } from './email-templates.ts';

export const CAMPAIGNS_PATH = '/marketing?tab=emails&subtab=campaigns';

const CAMPAIGN_STATUSES = ['draft', 'scheduled', 'sending', 'paused', 'finished', 'cancelled'] as const;
export type CampaignStatus = (typeof CAMPAIGN_STATUSES)[number];

export const LEFT_OUT = ['no_address', 'no_opt_in', 'suppressed', 'shared_address', 'removed'] as const;
export type LeftOut = (typeof LEFT_OUT)[number];

/** Everyone on a campaign's list has exactly one. */
export const OUTCOMES = ['waiting', 'sent', 'failed', 'outcome_unknown', 'cancelled', ...LEFT_OUT] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const RESPONSES = ['replied', 'unsubscribed', 'quoted', 'booked'] as const;

/** A quote or a booking counts for a campaign when it is made within this long of its client's copy. */
export const FOLLOW_DAYS = 30;

export const ALL_CLIENTS = 'all';

/** Everyone, a smart list, or the id of a saved list. */
const list = z.union([z.enum([ALL_CLIENTS, ...SMART_LISTS]), id], 'Choose a list');

export const campaignWording = emailTemplateFields.pick({ subject: true, body: true, isHtml: true });
export const campaignFields = campaignWording.extend({ name: requiredText(100), list });
export type CampaignFields = z.output<typeof campaignFields>;

export const updateCampaignInput = campaignFields.extend({ id, version });
export type UpdateCampaignInput = z.output<typeof updateCampaignInput>;

/** With `id`, the list may be the one that this campaign already has, whoever saved it. */
export const audienceInput = z.object({ list, id: id.optional() });
export type AudienceInput = z.output<typeof audienceInput>;

export const sendCampaignInput = z.object({
  id,
  version,
  sendAt: z.iso.datetime({ offset: true, error: 'Enter a real date and time' }).nullish(),
});
export type SendCampaignInput = z.output<typeof sendCampaignInput>;

export const listCampaignsInput = listInput.extend({
  status: z.enum(CAMPAIGN_STATUSES).optional(),
  sort: z.enum(['created']).default('created'),
});
export type ListCampaignsInput = z.output<typeof listCampaignsInput>;

export const listRecipientsInput = listInput.pick({ search: true, limit: true }).extend({
  id,
  show: z.enum([...OUTCOMES, ...RESPONSES, 'left_out']).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, 'It does not belong to this list. Start again from the first page.')
    .nullish(),
});
export type ListRecipientsInput = z.output<typeof listRecipientsInput>;

function between(least: number, most: number): z.ZodNullable<z.ZodInt> {
  const message = `Enter a whole number from ${least} to ${most.toLocaleString('en-PH')}`;
  return z.int(message).min(least, message).max(most, message).nullable();
}

/** Null stands for the usual figure of the provider in use. */
export const sendingLimitFields = z.object({ perDay: between(5, 1_000_000), perMinute: between(1, 10_000) });
export const sendingLimitsInput = sendingLimitFields.extend({ version });
export type SendingLimitsInput = z.output<typeof sendingLimitsInput>;
