import { type Context, inTransaction } from '#server/platform/context.ts';
import { type EventHandler, recordEvent } from '#server/platform/events.ts';
import type { LogCallInput } from '#shared/features/clients.ts';
import { requireClient } from './read-clients.ts';

/** The last contact never moves back, however late an event is handled. */
async function recordContact(ctx: Context, id: string, at: Date): Promise<void> {
  await ctx.db.client.updateMany({
    where: { id, OR: [{ lastContactAt: null }, { lastContactAt: { lt: at } }] },
    data: { lastContactAt: at },
  });
}

export function logCall(ctx: Context, { clientId, body }: LogCallInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const now = ctx.clock.now();
    await recordContact(ctx, clientId, now);
    await requireClient(ctx, clientId);
    const note = body
      ? await ctx.db.note.create({ data: { clientId, body, authorId: ctx.actor.id, createdAt: now } })
      : undefined;
    await recordEvent(ctx, 'client.called', { id: clientId, clientId }, { noteId: note?.id });
  });
}

/**
 * Mail about a client may go to a hotel or an embassy. It is contact only when a person wrote it and the client's own
 * address took it, or when the client wrote.
 */
export const countEmailAsContact: EventHandler = {
  on: ['email.sent', 'email.replied'],
  async handle(ctx, event) {
    const email = await ctx.db.email.findUnique({ where: { id: event.recordId }, include: { client: true } });
    if (!email?.client || email.client.erasedAt || email.purposeKind) return;
    const { client, to, cc, bcc, rejected } = email;
    if (event.type === 'email.replied') return recordContact(ctx, client.id, event.occurredAt);
    const reached = [...to, ...cc, ...bcc].filter((address) => !rejected.includes(address));
    if (reached.some((address) => [client.email, client.billingEmail].includes(address.toLowerCase())))
      await recordContact(ctx, client.id, event.occurredAt);
  },
};
