import type { SendChecks } from '#server/features/mail/queue-email.ts';

/** What is asked just before an email goes, by kind of purpose. */
export const sendChecks: SendChecks = {};
