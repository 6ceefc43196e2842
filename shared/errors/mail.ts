import type { Refusals } from './refusals.ts';

export const mailErrors = {
  MAIL_NOT_SET_UP: ['CONFLICT', 'Mail is not set up. An administrator can do that under Settings, Mail.'],
  MAIL_SET_ON_SERVER: [
    'CONFLICT',
    'Mail is set by SMTP_URL on the server. Change it there, and restart Lakbay.',
  ],
  ATTACHMENTS_TOO_LARGE: [
    'PAYLOAD_TOO_LARGE',
    'An email can carry {limit} of files in all. Remove one, or send it in another email.',
  ],
  ATTACHMENT_GONE: ['CONFLICT', 'One of the files is no longer there. Remove it and attach it again.'],
  NOT_ATTACHABLE: [
    'CONFLICT',
    'You can attach only this client’s sent quotes, and issued invoices that you may bill.',
  ],
  DRAFT_CHANGED: ['CONFLICT', 'This draft was saved in another window. Copy your words, and open it again.'],
  NOT_EMAIL_WRITER: [
    'FORBIDDEN',
    'Only its writer or a manager can take an email back. Stop a campaign or a rule on its own page.',
  ],
  EMAIL_ALREADY_SENT: [
    'CONFLICT',
    'An earlier Send went through, without your latest changes. Find it under Sent or Scheduled.',
  ],
  EMAIL_MAY_HAVE_ARRIVED: ['CONFLICT', 'This email may have arrived. Confirm that it should go again.'],
} as const satisfies Refusals;
