import { checkRuleEmail } from '#server/features/automation/check-rule-email.ts';
import type { SendChecks } from '#server/features/mail/queue-email.ts';
import { checkCampaignCopy } from '#server/features/marketing/check-copy.ts';

/** What is asked just before an email goes, by kind of purpose. */
export const sendChecks: SendChecks = { rule: checkRuleEmail, campaign: checkCampaignCopy };
