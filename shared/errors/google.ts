import type { Refusals } from './refusals.ts';

export const googleErrors = {
  GOOGLE_NOT_SET_UP: [
    'CONFLICT',
    'Google is not set up. An administrator can do that under Settings, Google.',
  ],
  GOOGLE_SET_ON_SERVER: [
    'CONFLICT',
    'This is set by GOOGLE_CLIENT_ID on the server. Change it there, and restart Lakbay.',
  ],
  GOOGLE_IN_TEST_MODE: ['CONFLICT', 'Google is the real thing, so leave test mode before connecting it.'],
  GMAIL_ALIAS_TAKEN: ['CONFLICT', '{who} already added that address.'],
  GMAIL_TOO_MANY_ALIASES: ['CONFLICT', 'You have {limit} addresses already. Remove one first.'],
  GMAIL_NOT_CONNECTED: ['CONFLICT', '{address} is not connected to Google. Connect it on your profile.'],
} as const satisfies Refusals;
