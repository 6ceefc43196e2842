import type { Refusals } from './refusals.ts';

export const automationErrors = {
  TOO_MANY_EMAIL_TEMPLATES: ['CONFLICT', 'There are {limit} email templates already. Delete one first.'],
  BIRTHDAYS_OFF: ['CONFLICT', 'Birthday automation is off. Switch it on first.'],
} as const satisfies Refusals;
