import type { Context } from '#server/platform/context.ts';
import { isMailConfigured } from './mail-account.ts';
import { type NewEmail, queueEmail } from './queue-email.ts';

/** Where an act puts the email that it writes. The composer passes its own, to send it in the writer's words. */
export interface Outbox {
  isReady(ctx: Context): Promise<boolean>;
  queue(ctx: Context, email: NewEmail): Promise<unknown>;
}

export const AGENCY_OUTBOX: Outbox = { isReady: isMailConfigured, queue: queueEmail };
