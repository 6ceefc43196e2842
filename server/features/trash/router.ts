import { needs } from '#server/platform/trpc.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { listTrashInput, restoreInput, type TrashType } from '#shared/features/trash.ts';
import { byId } from '#shared/fields.ts';
import { can, type Permission } from '#shared/permissions.ts';
import { trashClient } from './trash-client.ts';
import { trashQuote } from './trash-quote.ts';
import { TRASH_TYPES } from './types.ts';

const restorer = needs(...(Object.values(TRASH_TYPES).map(({ needs }) => needs) as [Permission]));

function allowed(ctx: Context, type: TrashType): (typeof TRASH_TYPES)[TrashType] {
  if (!can(ctx.actor, TRASH_TYPES[type].needs)) throw new AppError('NOT_ALLOWED');
  return TRASH_TYPES[type];
}

export const trashRouter = {
  types: restorer.query(({ ctx }) =>
    Object.entries(TRASH_TYPES)
      .filter(([, { needs }]) => can(ctx.actor, needs))
      .map(([type, { label }]) => ({ type: type as TrashType, label })),
  ),
  list: restorer.input(listTrashInput).query(({ ctx, input }) => allowed(ctx, input.type).list(ctx, input)),
  restore: restorer.input(restoreInput).mutation(async ({ ctx, input }) => {
    await allowed(ctx, input.type).restore(ctx, input.id);
  }),
};

export const clientTrashing = {
  trash: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => trashClient(ctx, input.id)),
};

export const quoteTrashing = {
  trash: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => trashQuote(ctx, input.id)),
};
