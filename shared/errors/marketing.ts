import type { Refusals } from './refusals.ts';

export const marketingErrors = {
  CAMPAIGN_NEEDS_PUBLIC_URL: [
    'CONFLICT',
    'Clients cannot reach this Lakbay, so they could not unsubscribe. Campaigns wait until PUBLIC_URL is set to a public address.',
  ],
  CAMPAIGN_IN_TEST_MODE: ['CONFLICT', 'A campaign writes to real clients. Switch test mode off to send it.'],
  CAMPAIGN_REACHES_NOBODY: [
    'CONFLICT',
    'Nobody on this list has opted in and has an address that takes campaigns. Choose another list.',
  ],
  CAMPAIGN_CHANGED: [
    'CONFLICT',
    'Someone has changed this campaign. Reload, and read it again before you send it.',
  ],
  NO_FAILED_COPIES: ['CONFLICT', 'No email of this campaign has failed, so there is nothing to try again.'],
} as const satisfies Refusals;
