import { sendByGmail } from '#server/features/gmail/send-by-gmail.ts';
import type { Senders } from '#server/features/mail/queue-email.ts';

/** What sends as an alias, by kind of sender. */
export const mailSenders: Senders = { gmail: sendByGmail };
