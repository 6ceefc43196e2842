import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { requireClient } from '../clients/read-clients.ts';
import { holdingClients } from '../merge/hold-clients.ts';
import { openBusiness } from './open-business.ts';

export const RESTORABLE_CLIENTS: Prisma.ClientWhereInput = {
  trashedAt: { not: null },
  mergedIntoId: null,
  erasedAt: null,
};

const takenAlong = z.object({ quoteIds: z.array(z.string()).default([]) });

/** Travellers and enquiries are hidden by their own filters. Quotes that could still be accepted are taken along. */
export function trashClient(ctx: Context, id: string): Promise<void> {
  return holdingClients(ctx, [id], async (ctx) => {
    const { name } = await requireClient(ctx, id);
    const data = { trashedAt: ctx.clock.now(), version: { increment: 1 } };
    const quotes = await ctx.db.quote.updateManyAndReturn({
      where: { clientId: id, trashedAt: null, status: { in: ['draft', 'pending', 'expired'] } },
      data,
      select: { id: true },
    });
    const reasons = await openBusiness(ctx, id);
    if (reasons) throw new AppError('OPEN_BUSINESS', { name, act: 'moved to the trash', reasons });
    await ctx.db.client.update({ where: { id }, data });
    await recordEvent(ctx, 'client.trashed', { id, clientId: id }, { quoteIds: quotes.map(({ id }) => id) });
  });
}

/** Brings back what went with them, and not what was in the trash before. */
export function restoreClient(ctx: Context, id: string): Promise<void> {
  return holdingClients(ctx, [id], async (ctx) => {
    found(await ctx.db.client.findFirst({ where: { ...RESTORABLE_CLIENTS, id } }), 'client');
    const trashing = await ctx.db.event.findFirst({
      where: { recordId: id, type: 'client.trashed' },
      orderBy: { id: 'desc' },
    });
    const { quoteIds } = takenAlong.parse(trashing?.data ?? {});
    const data = { trashedAt: null, version: { increment: 1 } };
    await ctx.db.client.update({ where: { id }, data });
    await ctx.db.quote.updateMany({ where: { id: { in: quoteIds } }, data });
    await recordEvent(ctx, 'client.restored', { id, clientId: id });
  });
}
