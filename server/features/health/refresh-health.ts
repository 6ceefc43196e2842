import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import type { EventHandler } from '#server/platform/events.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { CLIENT_ACTS, scoreSql } from './score-sql.ts';

const BATCH_SIZE = 1000;

/** Locks first, so that the score is read after any other writer's and never replaces a newer one. */
function storeHealth(ctx: Context, clientIds: string[]): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Client', clientIds);
    await ctx.db.$executeRaw`
      UPDATE "Client" c SET health = scored.health, "netPaid" = scored."netPaid"
      FROM (${await scoreSql(ctx, clientIds)}) scored
      WHERE c.id = scored.id AND (c.health, c."netPaid") <> (scored.health, scored."netPaid")`;
  });
}

/** Scores everyone, a batch at a time. Only a client whose score has moved is locked and written. */
export async function refreshHealth(ctx: Context, only: Prisma.ClientWhereInput = {}): Promise<void> {
  let after: string | undefined;
  do {
    const batch = await ctx.db.client.findMany({
      where: { ...visibleClients(), ...only, id: { gt: after } },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: BATCH_SIZE,
    });
    const ids = batch.map(({ id }) => id);
    const moved = await ctx.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM (${await scoreSql(ctx, ids)}) scored
      WHERE (health, "netPaid") <> (SELECT c.health, c."netPaid" FROM "Client" c WHERE c.id = scored.id)`;
    const movedIds = moved.map(({ id }) => id);
    if (movedIds.length > 0) await storeHealth(ctx, movedIds);
    after = ids[BATCH_SIZE - 1];
  } while (after);
}

/**
 * A new or imported client has none of the five parts, so the column's default of 0 is already their score.
 * It stands after `countEmailAsContact` among the handlers, to see the contact that a sent email makes.
 */
export const keepHealthCurrent: EventHandler = {
  on: [
    'client.called',
    'email.sent',
    'client.merged',
    'client.restored',
    'enquiry.created',
    'enquiry.moved',
    'enquiry.trashed',
    'enquiry.restored',
    'booking.created',
    'booking.cancelled',
    'payment.verified',
    'payment.voided',
    'payment.brought_forward',
    'refund.made',
    'refund.voided',
    ...CLIENT_ACTS,
  ],
  async handle(ctx, { clientId }) {
    if (clientId) await storeHealth(ctx, [clientId]);
  },
};
