import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows, Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { eventRow } from '#server/platform/events.ts';
import type { Client } from '#server/platform/generated/client.ts';
import type { AssignClientsInput, RateClientsInput, TagClientsInput } from '#shared/features/client-lists.ts';
import { MAX_TAGS } from '#shared/features/clients.ts';
import { fold } from '#shared/text.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { requireActiveOwner } from '../clients/require-owner.ts';
import { insertRows } from '../imports/insert-rows.ts';

type Row = Pick<Client, 'id' | 'name' | 'tags' | 'ownerId' | 'hotness'>;
type Field = 'tags' | 'ownerId' | 'hotness';

/** The clients that really changed, each with what an undo would put back. */
export interface BulkResult<Name extends Field> {
  changed: { id: string; before: Row[Name] }[];
}

/** Sets one field on many clients, all or none, in the same few statements however many they are. */
function changeClients<Name extends Field>(
  ctx: Context,
  ids: string[],
  field: Name,
  valueFor: (client: Row) => Row[Name],
): Promise<BulkResult<Name>> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Client', ids);
    const clients = await ctx.db.client.findMany({
      where: { ...visibleClients(), id: { in: ids } },
      select: { id: true, name: true, tags: true, ownerId: true, hotness: true },
    });
    const changes = clients
      .map((client) => ({ id: client.id, from: client[field], to: valueFor(client) }))
      .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));

    const column = Prisma.raw(`"${field}"`);
    const values = JSON.stringify(changes.map(({ id, to }) => ({ id, [field]: to })));
    await ctx.db.$executeRaw`
      UPDATE "Client" c SET ${column} = given.${column}, version = c.version + 1
      FROM json_populate_recordset(NULL::"Client", ${values}::json) given WHERE c.id = given.id`;
    await insertRows(
      ctx.db,
      'Event',
      changes.map(({ id, ...change }) =>
        eventRow(ctx, 'client.updated', { id, clientId: id }, { changes: { [field]: change } }),
      ),
    );
    return { changed: changes.map(({ id, from }) => ({ id, before: from })) };
  });
}

function without(tags: string[], others: string[]): string[] {
  const unwanted = new Set(others.map(fold));
  return tags.filter((tag) => !unwanted.has(fold(tag)));
}

export function tagClients(
  ctx: Context,
  { ids, tags, change }: TagClientsInput,
): Promise<BulkResult<'tags'>> {
  return changeClients(ctx, ids, 'tags', (client) => {
    if (change === 'remove') return without(client.tags, tags);
    const added = without(tags, client.tags);
    if (added.length > 0 && client.tags.length + added.length > MAX_TAGS)
      throw new AppError('TOO_MANY_TAGS', { name: client.name, limit: MAX_TAGS }, 'tags');
    return [...client.tags, ...added];
  });
}

export function assignClients(
  ctx: Context,
  { ids, ownerId }: AssignClientsInput,
): Promise<BulkResult<'ownerId'>> {
  return inTransaction(ctx, async (ctx) => {
    if (ownerId) await requireActiveOwner(ctx, ownerId);
    return changeClients(ctx, ids, 'ownerId', () => ownerId);
  });
}

export function rateClients(
  ctx: Context,
  { ids, hotness }: RateClientsInput,
): Promise<BulkResult<'hotness'>> {
  return changeClients(ctx, ids, 'hotness', () => hotness);
}
