import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { CreateClientInput } from '#shared/features/clients.ts';
import { normalisePhone } from '#shared/phones.ts';
import { clientSearchColumns } from './client-search.ts';
import { CLIENT_INCLUDE, clientView, type ClientView } from './client-view.ts';

export function createClient(ctx: Context, input: CreateClientInput): Promise<ClientView> {
  const fields = { ...input, phone: input.phone && normalisePhone(input.phone) };
  return inTransaction(ctx, async (ctx) => {
    const client = await ctx.db.client.create({
      data: { ...fields, ...clientSearchColumns(fields), ownerId: ctx.actor.id, createdAt: ctx.clock.now() },
      include: CLIENT_INCLUDE,
    });
    await recordEvent(ctx, 'client.created', { id: client.id, clientId: client.id });
    return clientView(client);
  });
}
