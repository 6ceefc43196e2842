import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Import } from '#server/platform/generated/client.ts';
import { IMPORT_KINDS, type ImportKind, importKind } from '#shared/features/imports.ts';
import { type Access, type Action, can, isAdmin } from '#shared/permissions.ts';

export function mayImport(actor: Access, kind: ImportKind, action: Action = 'create'): boolean {
  return IMPORT_KINDS[kind].resources.some((resource) => can(actor, `${resource}:${action}`));
}

/**
 * Your own imports. Whoever may delete that kind of record also sees, and so may undo, those that others
 * have started. A price list's warnings quote its costs, so they need `costs:view` too.
 */
export function visibleImports({ actor }: Context): Prisma.ImportWhereInput {
  const kinds = importKind.options.filter((kind) => mayImport(actor, kind));
  const overseen = kinds.filter(
    (kind) => mayImport(actor, kind, 'delete') && (kind === 'clients' || can(actor, 'costs:view')),
  );
  return {
    OR: [
      { kind: { in: kinds }, createdById: actor.id },
      { kind: { in: overseen }, status: { not: 'preview' } },
    ],
  };
}

export async function findImport(ctx: Context, id: string): Promise<Import> {
  return found(await ctx.db.import.findFirst({ where: { id, AND: visibleImports(ctx) } }), 'import');
}

/** Rejected rows come back whole, with columns that were left out, such as passport numbers. */
export function maySeeCells({ actor }: Context, record: Import): boolean {
  return record.createdById === actor.id || isAdmin(actor);
}
