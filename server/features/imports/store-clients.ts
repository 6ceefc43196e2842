import { randomUUID } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { eventRow } from '#server/platform/events.ts';
import { clientSearchColumns } from '../clients/client-search.ts';
import { insertRows } from './insert-rows.ts';
import { matchClients } from './match-clients.ts';
import type { ImportedClient } from './reading/read-row.ts';
import type { Store } from './store.ts';

/** The event is `client.imported`, never `client.created`, so that nothing greets a whole address book as new. */
async function storeClients(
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

/** Whatever is done to or for a client leaves an event, so any event but the import's own is a sign of work. */
async function workedOn({ db }: Context, importId: string, clientIds: string[]): Promise<string[]> {
  // Waits for anything that is being attached to these clients at this moment.
  await db.$executeRaw`SELECT 1 FROM "Client" WHERE id = ANY(${clientIds}::uuid[]) FOR UPDATE`;
  const clients = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM unnest(${clientIds}::uuid[]) AS imported (id)
    WHERE (
      SELECT true FROM "Event"
      WHERE "clientId" = imported.id AND data ->> 'importId' IS DISTINCT FROM ${importId}
        AND "testUserId" IS NULL LIMIT 1
    )`;
  return clients.map(({ id }) => id);
}

async function removeClients(ctx: Context, importId: string, clientIds: string[]): Promise<string[]> {
  const { db } = ctx;
  const kept = await workedOn(ctx, importId, clientIds);
  const removed = clientIds.filter((id) => !kept.includes(id));
  await db.$executeRaw`
      UPDATE "Client" SET "trashedAt" = COALESCE("trashedAt", ${ctx.clock.now()}), version = version + 1
      WHERE id = ANY(${removed}::uuid[])`;
  await insertRows(
    db,
    'Event',
    removed.map((id) => eventRow(ctx, 'client.trashed', { id, clientId: id }, { importId })),
  );
  return kept;
}

export const clientStore: Store<ImportedClient> = {
  column: 'clientId',
  match: matchClients,
  add: storeClients,
  remove: removeClients,
  show: ({ name, email, phone, birthday, company }) => ({
    client: { id: null, name, email, phone, birthday, company },
  }),

  async showStored({ db }, ids) {
    const clients = await db.client.findMany({
      where: { id: { in: ids } },
      select: {
        id: true,
        name: true,
        email: true,
        phone: true,
        birthday: true,
        company: true,
        trashedAt: true,
      },
    });
    return clients.map(({ id, trashedAt, ...client }) => [
      id,
      { client: { ...client, id: trashedAt ? null : id } },
    ]);
  },
};
