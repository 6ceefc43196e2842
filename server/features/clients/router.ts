import { needs } from '#server/platform/trpc.ts';
import {
  addNoteInput,
  createClientInput,
  finishFollowUpInput,
  followUpInput,
  logCallInput,
  updateClientInput,
} from '#shared/features/clients.ts';
import { byId } from '#shared/fields.ts';
import { addClientNote } from './add-note.ts';
import { createClient } from './create-client.ts';
import { finishFollowUp, setFollowUp } from './follow-up.ts';
import { getClient } from './read-clients.ts';
import { logCall } from './record-contact.ts';
import { tagsInUse } from './tags-in-use.ts';
import { updateClient } from './update-client.ts';

export const clientsRouter = {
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
  logCall: needs('crm:edit')
    .input(logCallInput)
    .mutation(({ ctx, input }) => logCall(ctx, input)),
  setFollowUp: needs('crm:edit')
    .input(followUpInput)
    .mutation(({ ctx, input }) => setFollowUp(ctx, input)),
  finishFollowUp: needs('crm:edit')
    .input(finishFollowUpInput)
    .mutation(({ ctx, input }) => finishFollowUp(ctx, input)),
};
