import type { Refusals } from './refusals.ts';

export const mailErrors = {
  MAIL_NOT_SET_UP: ['CONFLICT', 'Mail is not set up. An administrator can do that under Settings, Mail.'],
  MAIL_SET_ON_SERVER: [
    'CONFLICT',
    'Mail is set by SMTP_URL on the server. Change it there, and restart Lakbay.',
  ],
} as const satisfies Refusals;
