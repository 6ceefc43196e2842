import { needs } from '#server/platform/trpc.ts';
import {
  addNoteInput,
  createClientInput,
  listClientsInput,
  updateClientInput,
} from '#shared/features/clients.ts';
import { byId } from '#shared/fields.ts';
import { addClientNote } from './add-note.ts';
import { createClient } from './create-client.ts';
import { getClient, listClients } from './read-clients.ts';
import { tagsInUse } from './tags-in-use.ts';
import { updateClient } from './update-client.ts';

export const clientsRouter = {
  list: needs('crm:view')
    .input(listClientsInput.prefault({}))
    .query(({ ctx, input }) => listClients(ctx, input)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getClient(ctx, input.id)),
  tags: needs('crm:view').query(({ ctx }) => tagsInUse(ctx)),
  create: needs('crm:create')
    .input(createClientInput)
    .mutation(({ ctx, input }) => createClient(ctx, input)),
  update: needs('crm:edit')
    .input(updateClientInput)
    .mutation(({ ctx, input }) => updateClient(ctx, input)),
  addNote: needs('crm:edit')
    .input(addNoteInput)
    .mutation(({ ctx, input }) => addClientNote(ctx, input)),
};
