import type { Context } from '#server/platform/context.ts';
import { canSendMail, isMailConfigured } from './mail-account.ts';
import { type NewEmail, queueEmail } from './queue-email.ts';

/** Where an act puts the email that it writes. The composer passes its own, to send it in the writer's words. */
export interface Outbox {
  isReady(ctx: Context): Promise<boolean>;
  queue(ctx: Context, email: NewEmail): Promise<unknown>;
}

async function fallbackAlias(ctx: Context): Promise<string | undefined> {
  const userId = ctx.actor.id;
  if (!userId || (await isMailConfigured(ctx))) return undefined;
  return (await ctx.db.mailAlias.findFirst({ where: { userId }, orderBy: { address: 'asc' } }))?.address;
}

/** The agency's mail server, or with none the sender's own alias. */
export const AGENCY_OUTBOX: Outbox = {
  isReady: canSendMail,
  queue: async (ctx, email) => queueEmail(ctx, { ...email, sendAs: await fallbackAlias(ctx) }),
};
