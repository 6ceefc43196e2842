import { adminOnly } from '#server/platform/trpc.ts';
import { handOverInput } from '#shared/features/team.ts';
import { byId } from '#shared/fields.ts';
import { deactivateUser, reactivateUser } from './deactivate-user.ts';
import { handOver, previewHandover } from './hand-over.ts';

export const handoverRouter = {
  openWork: adminOnly.input(byId).query(({ ctx, input }) => previewHandover(ctx, input.id)),
  handOver: adminOnly.input(handOverInput).mutation(({ ctx, input }) => handOver(ctx, input)),
  deactivate: adminOnly.input(handOverInput).mutation(({ ctx, input }) => deactivateUser(ctx, input)),
  reactivate: adminOnly.input(byId).mutation(({ ctx, input }) => reactivateUser(ctx, input.id)),
};
