import type { Context } from '#server/platform/context.ts';

/** Of a family that shares an address, the one whom the thread is about, or else the one last in contact. */
export async function clientAt(
  ctx: Context,
  addresses: string[],
  preferredId?: string | null,
): Promise<string | null> {
  if (addresses.length === 0) return null;
  const clients = await ctx.db.client.findMany({
    where: {
      trashedAt: null,
      erasedAt: null,
      OR: [{ email: { in: addresses } }, { billingEmail: { in: addresses } }],
    },
    orderBy: [{ lastContactAt: { sort: 'desc', nulls: 'last' } }, { id: 'asc' }],
    select: { id: true },
  });
  return (clients.find(({ id }) => id === preferredId) ?? clients[0])?.id ?? null;
}
