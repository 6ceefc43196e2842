import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { UpdateClientInput } from '#shared/features/clients.ts';
import { normalisePhone } from '#shared/phones.ts';
import { clientSearchColumns } from './client-search.ts';
import type { ClientView } from './client-view.ts';
import { getClient, requireClient } from './read-clients.ts';
import { requireActiveOwner } from './require-owner.ts';

export function updateClient(
  ctx: Context,
  { id, version, ...input }: UpdateClientInput,
): Promise<ClientView> {
  const fields = { ...input, phone: input.phone && normalisePhone(input.phone) };
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

  return inTransaction(ctx, async (ctx) => {
    const before = await requireClient(ctx, id);
    const changes = changesBetween(before, fields);
    if (changes.ownerId && fields.ownerId) await requireActiveOwner(ctx, fields.ownerId);
    const consentChangedAt = changes.marketingConsent ? ctx.clock.now() : undefined;

    const { count } = await ctx.db.client.updateMany({
      where: { id, version },
      data: {
        ...fields,
        ...clientSearchColumns({ ...before, ...given }),
        consentChangedAt,
        version: { increment: 1 },
      },
    });
    if (count === 0 || before.version !== version) throw new AppError('STALE_VERSION', { record: 'client' });

    if (Object.keys(changes).length > 0)
      await recordEvent(ctx, 'client.updated', { id, clientId: id }, { changes });
    return getClient(ctx, id);
  });
}
