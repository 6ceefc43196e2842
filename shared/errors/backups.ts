import type { Refusals } from './refusals.ts';

export const backupsErrors = {
  NOT_JUST_RESTORED: ['CONFLICT', 'This is only possible after a restore, until sending is resumed.'],
  DEMO_STAYS_PAUSED: ['CONFLICT', 'The demo never sends anything, so its pause cannot be ended.'],
  SENDING_PAUSED: ['CONFLICT', 'This is not possible while sending is paused.'],
  COUNTER_ONLY_RISES: ['BAD_REQUEST', 'Numbers up to {last} are already taken. Enter {last} or more.'],
} as const satisfies Refusals;
