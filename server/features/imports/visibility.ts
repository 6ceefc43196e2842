import { can, isAdmin } from '#shared/permissions.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Import } from '#server/platform/generated/client.ts';

/** Your own imports. Whoever may delete clients also sees, and so may undo, those that others have started. */
export function visibleImports({ actor }: Context): Prisma.ImportWhereInput {
  const own = { createdById: actor.id };
  return can(actor, 'crm:delete') ? { OR: [own, { status: { not: 'preview' } }] } : own;
}

export async function findImport(ctx: Context, id: string): Promise<Import> {
  return found(await ctx.db.import.findFirst({ where: { id, AND: visibleImports(ctx) } }), 'import');
}

/** Rejected rows come back whole, with columns that were left out, such as passport numbers. */
export function maySeeCells({ actor }: Context, record: Import): boolean {
  return record.createdById === actor.id || isAdmin(actor);
}
