import { needs } from '#server/platform/trpc.ts';
import { addTravellerInput, updateTravellerInput } from '#shared/features/travellers.ts';
import { byId } from '#shared/fields.ts';
import { addTraveller } from './add-traveller.ts';
import { getTraveller, listTravellers } from './read-travellers.ts';
import { revealPassport } from './reveal-passport.ts';
import { restoreTraveller, trashTraveller } from './trash-traveller.ts';
import { updateTraveller } from './update-traveller.ts';

export const travellersRouter = {
  list: needs('crm:view')
    .input(addTravellerInput.pick({ clientId: true }))
    .query(({ ctx, input }) => listTravellers(ctx, input.clientId)),
  get: needs('crm:view')
    .input(byId)
    .query(({ ctx, input }) => getTraveller(ctx, input.id)),
  create: needs('crm:create')
    .input(addTravellerInput)
    .mutation(({ ctx, input }) => addTraveller(ctx, input)),
  update: needs('crm:edit')
    .input(updateTravellerInput)
    .mutation(({ ctx, input }) => updateTraveller(ctx, input)),
  revealPassport: needs('passports:view')
    .input(byId)
    .mutation(({ ctx, input }) => revealPassport(ctx, input.id)),
  trash: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => trashTraveller(ctx, input.id)),
  restore: needs('crm:delete')
    .input(byId)
    .mutation(({ ctx, input }) => restoreTraveller(ctx, input.id)),
};
