import type { Refusals } from './refusals.ts';

export const channelsErrors = {
  CHANNEL_NOT_CONFIGURED: [
    'CONFLICT',
    'Not configured. An administrator can set up {channel} under Settings, Notifications.',
  ],
  CHANNEL_SET_ON_SERVER: [
    'CONFLICT',
    'This is set by {variable} on the server. Change it there, and restart Lakbay.',
  ],
  CHANNEL_NO_ADDRESS: ['CONFLICT', 'There is nowhere to send it. {advice}'],
  TELEGRAM_REFUSED: ['CONFLICT', '{problem}'],
  TELEGRAM_BUSY: ['CONFLICT', 'Lakbay is already asking Telegram for messages. Try again in a moment.'],
  TELEGRAM_NO_MESSAGES: ['CONFLICT', 'No messages found. Send a message to your bot first.'],
  PUSH_SERVICE_UNKNOWN: [
    'BAD_REQUEST',
    'This browser uses a push service that Lakbay does not know. Use Chrome, Edge, Firefox or Safari.',
  ],
  PUSH_TOO_MANY_BROWSERS: ['CONFLICT', 'You have {limit} browsers already. Remove one first.'],
  NOTICE_GONE: ['CONFLICT', 'Its notice has been deleted, so there is nothing to send.'],
} as const satisfies Refusals;
