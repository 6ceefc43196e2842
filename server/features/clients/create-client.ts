import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { CreateClientInput } from '#shared/features/clients.ts';
import { normalisePhone } from '#shared/phones.ts';
import { clientSearchColumns } from './client-search.ts';
import { CLIENT_INCLUDE, clientView, type ClientView } from './client-view.ts';
import { requireActiveOwner } from './require-owner.ts';

export function createClient(ctx: Context, input: CreateClientInput): Promise<ClientView> {
  const fields = { ...input, phone: input.phone && normalisePhone(input.phone) };
  return inTransaction(ctx, async (ctx) => {
    const { ownerId = ctx.actor.id, marketingConsent = 'not_asked' } = input;
    const createdAt = ctx.clock.now();
    const consentChangedAt = marketingConsent === 'not_asked' ? null : createdAt;
    if (ownerId) await requireActiveOwner(ctx, ownerId);
    const client = await ctx.db.client.create({
      data: { ...fields, ...clientSearchColumns(fields), ownerId, consentChangedAt, createdAt },
      include: CLIENT_INCLUDE,
    });
    await recordEvent(ctx, 'client.created', { id: client.id, clientId: client.id });
    return clientView(client);
  });
}
