import type { Context } from '#server/platform/context.ts';
import { can } from '#shared/permissions.ts';
import type { NumberRef } from '../quotes/quote-view.ts';

export interface ReferenceUse {
  isUsed: boolean;
  /** The first few. Someone without finance learns only that there are some. */
  payments: NumberRef[];
}

/** The other live payments that carry a reference: the same slip may have been entered twice. */
export async function findReference(
  ctx: Context,
  reference: string | null,
  exceptId?: string,
): Promise<ReferenceUse> {
  if (!reference) return { isUsed: false, payments: [] };
  const payments = await ctx.db.payment.findMany({
    where: {
      id: { not: exceptId },
      reference: { in: [reference, reference.toUpperCase(), reference.toLowerCase()] },
      status: { in: ['awaiting_verification', 'verified'] },
    },
    select: { id: true, number: true },
    orderBy: { id: 'asc' },
    take: 5,
  });
  return { isUsed: payments.length > 0, payments: can(ctx.actor, 'finance:view') ? payments : [] };
}
