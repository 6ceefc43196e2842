import { needs } from '#server/platform/trpc.ts';
import {
  assignClientsInput,
  countListsInput,
  listClientsInput,
  rateClientsInput,
  renameListInput,
  saveListInput,
  tagClientsInput,
} from '#shared/features/client-lists.ts';
import { byId } from '#shared/fields.ts';
import { assignClients, rateClients, tagClients } from './change-clients.ts';
import { countLists, listClients } from './list-clients.ts';
import { deleteList, readSavedLists, renameList, saveList } from './saved-lists.ts';

/** Mounted under `clients`. */
export const clientListing = {
  list: needs('crm:view')
    .input(listClientsInput.prefault({}))
    .query(({ ctx, input }) => listClients(ctx, input)),
};

export const clientListsRouter = {
  counts: needs('crm:view')
    .input(countListsInput.prefault({}))
    .query(({ ctx, input }) => countLists(ctx, input)),

  saved: needs('crm:view').query(({ ctx }) => readSavedLists(ctx)),
  save: needs('crm:view')
    .input(saveListInput)
    .mutation(({ ctx, input }) => saveList(ctx, input)),
  rename: needs('crm:view')
    .input(renameListInput)
    .mutation(({ ctx, input }) => renameList(ctx, input)),
  delete: needs('crm:view')
    .input(byId)
    .mutation(({ ctx, input }) => deleteList(ctx, input.id)),

  tag: needs('crm:edit')
    .input(tagClientsInput)
    .mutation(({ ctx, input }) => tagClients(ctx, input)),
  assign: needs('crm:edit')
    .input(assignClientsInput)
    .mutation(({ ctx, input }) => assignClients(ctx, input)),
  rate: needs('crm:edit')
    .input(rateClientsInput)
    .mutation(({ ctx, input }) => rateClients(ctx, input)),
};
