import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import type { EventHandler } from '#server/platform/events.ts';
import { among, clientRanges } from '../clients/client-ranges.ts';
import { CLIENT_ACTS, scoreSql } from './score-sql.ts';

const READ_AT_ONCE = 10_000;
const LOCKED_AT_ONCE = 1000;

/** Locks first, so that the score is read after any other writer's and never replaces a newer one. */
function storeHealth(ctx: Context, clientIds: string[]): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Client', clientIds);
    await ctx.db.$executeRaw`
      UPDATE "Client" c SET health = scored.health, "netPaid" = scored."netPaid"
      FROM (${await scoreSql(ctx, among(clientIds))}) scored
      WHERE c.id = scored.id AND (c.health, c."netPaid") <> (scored.health, scored."netPaid")`;
  });
}

/** Scores everyone, a batch at a time. Only a client whose score has moved is locked and written. */
export async function refreshHealth(ctx: Context, { onlyPayers = false } = {}): Promise<void> {
  for await (const range of clientRanges(ctx, READ_AT_ONCE)) {
    const moved = await ctx.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM (${await scoreSql(ctx, range)}) scored
      WHERE NOT trashed AND (NOT ${onlyPayers}::boolean OR "storedNetPaid" > 0)
        AND (health, "netPaid") <> ("storedHealth", "storedNetPaid")`;
    const movedIds = moved.map(({ id }) => id);
    while (movedIds.length > 0) await storeHealth(ctx, movedIds.splice(0, LOCKED_AT_ONCE));
  }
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
