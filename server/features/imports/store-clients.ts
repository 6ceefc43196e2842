import { randomUUID } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { eventRow } from '#server/platform/events.ts';
import { clientSearchColumns } from '../clients/client-search.ts';
import { insertRows } from './insert-rows.ts';
import type { ImportedClient } from './reading/read-row.ts';

/** The event is `client.imported`, never `client.created`, so that nothing greets a whole address book as new. */
export async function storeClients(
  ctx: Context,
  importId: string,
  clients: (ImportedClient & { id: string; row: number })[],
): Promise<void> {
  const createdAt = ctx.clock.now();
  await insertRows(
    ctx.db,
    'Client',
    clients.map(({ row: _row, note: _note, ...fields }) => ({
      ...fields,
      ...clientSearchColumns(fields),
      ownerId: ctx.actor.id,
      createdAt,
    })),
  );

  const notes = clients.flatMap(({ id: clientId, note: body }) =>
    body ? [{ id: randomUUID(), clientId, body, authorId: ctx.actor.id, createdAt }] : [],
  );
  await insertRows(ctx.db, 'Note', notes);
  await insertRows(ctx.db, 'Event', [
    ...clients.map(({ id }) => eventRow(ctx, 'client.imported', { id, clientId: id }, { importId })),
    ...notes.map(({ id: noteId, clientId }) =>
      eventRow(ctx, 'client.noted', { id: clientId, clientId }, { importId, noteId }),
    ),
  ]);
}
