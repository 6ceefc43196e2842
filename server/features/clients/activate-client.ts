import type { Context } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';

/** A lead or an inactive client who books is an active client. */
export async function activateClient(ctx: Context, id: string): Promise<void> {
  const { count } = await ctx.db.client.updateMany({
    where: { id, status: { not: 'active' } },
    data: { status: 'active', version: { increment: 1 } },
  });
  if (count > 0) await recordEvent(ctx, 'client.activated', { id, clientId: id });
}
