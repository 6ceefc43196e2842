import { needs } from '#server/platform/trpc.ts';
import { listDuplicatesInput, lookAlikesInput, mergeInput, pairInput } from '#shared/features/merge.ts';
import { byId } from '#shared/fields.ts';
import { findLookAlikes } from './look-alikes.ts';
import { mergeClients, previewMerge } from './merge-clients.ts';
import { countDuplicates, judgePair, listDuplicates } from './review-duplicates.ts';
import { findWhereabouts } from './whereabouts.ts';

export const clientMerging = {
  previewMerge: needs('crm:edit')
    .input(mergeInput)
    .query(({ ctx, input }) => previewMerge(ctx, input)),
  merge: needs('crm:edit')
    .input(mergeInput)
    .mutation(({ ctx, input }) => mergeClients(ctx, input)),
  whereabouts: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => findWhereabouts(ctx, input.id)),
};

export const duplicatesRouter = {
  lookAlikes: needs('crm:view')
    .input(lookAlikesInput)
    .query(({ ctx, input }) => findLookAlikes(ctx, input)),
  counts: needs('crm:edit').query(({ ctx }) => countDuplicates(ctx)),
  list: needs('crm:edit')
    .input(listDuplicatesInput)
    .query(({ ctx, input }) => listDuplicates(ctx, input)),
  dismiss: needs('crm:edit')
    .input(pairInput)
    .mutation(({ ctx, input }) => judgePair(ctx, input.ids, 'told_apart')),
  reopen: needs('crm:edit')
    .input(pairInput)
    .mutation(({ ctx, input }) => judgePair(ctx, input.ids, 'reopened')),
};
