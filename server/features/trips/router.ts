import { needs, publicProcedure } from '#server/platform/trpc.ts';
import { byToken } from '#shared/features/client-links.ts';
import {
  addFlightsInput,
  addItemInput,
  createTripInput,
  emailTripInput,
  listTripsInput,
  moveTripInput,
  placeItemInput,
  resizeTripInput,
  updateItemInput,
  updateTripInput,
} from '#shared/features/trips.ts';
import { byId } from '#shared/fields.ts';
import { addFlights } from './add-flights.ts';
import { createTrip } from './create-trip.ts';
import { moveTrip, resizeTrip } from './move-trip.ts';
import { openTripLink } from './open-link.ts';
import { addItem, placeItem, removeItem, updateItem } from './plan-items.ts';
import { getTrip, listTrips } from './read-trips.ts';
import { cancelTrip, confirmTrip, reopenTrip } from './set-status.ts';
import { emailTrip, makeTripLink, readSharing, revokeTripLinks } from './share-trip.ts';
import { restoreTrip, trashTrip } from './trash-trip.ts';
import { updateTrip } from './update-trip.ts';

const viewer = needs('operations:view');
const planner = needs('operations:edit');
const remover = needs('operations:delete');

export const tripsRouter = {
  list: viewer.input(listTripsInput).query(({ ctx, input }) => listTrips(ctx, input)),
  get: viewer.input(byId).query(({ ctx, input }) => getTrip(ctx, input.id)),
  create: needs('operations:create')
    .input(createTripInput)
    .mutation(({ ctx, input }) => createTrip(ctx, input)),
  update: planner.input(updateTripInput).mutation(({ ctx, input }) => updateTrip(ctx, input)),
  move: planner.input(moveTripInput).mutation(({ ctx, input }) => moveTrip(ctx, input)),
  resize: planner.input(resizeTripInput).mutation(({ ctx, input }) => resizeTrip(ctx, input)),
  confirm: planner.input(byId).mutation(({ ctx, input }) => confirmTrip(ctx, input.id)),
  cancel: planner.input(byId).mutation(({ ctx, input }) => cancelTrip(ctx, input.id)),
  reopen: planner.input(byId).mutation(({ ctx, input }) => reopenTrip(ctx, input.id)),
  trash: remover.input(byId).mutation(({ ctx, input }) => trashTrip(ctx, input.id)),
  restore: remover.input(byId).mutation(({ ctx, input }) => restoreTrip(ctx, input.id)),
  addItem: planner.input(addItemInput).mutation(({ ctx, input }) => addItem(ctx, input)),
  addFlights: planner.input(addFlightsInput).mutation(({ ctx, input }) => addFlights(ctx, input)),
  updateItem: planner.input(updateItemInput).mutation(({ ctx, input }) => updateItem(ctx, input)),
  placeItem: planner.input(placeItemInput).mutation(({ ctx, input }) => placeItem(ctx, input)),
  removeItem: planner.input(byId).mutation(({ ctx, input }) => removeItem(ctx, input.id)),
  sharing: planner.input(byId).query(({ ctx, input }) => readSharing(ctx, input.id)),
  email: planner.input(emailTripInput).mutation(({ ctx, input }) => emailTrip(ctx, input)),
  makeLink: planner.input(byId).mutation(({ ctx, input }) => makeTripLink(ctx, input.id)),
  revokeLinks: planner.input(byId).mutation(({ ctx, input }) => revokeTripLinks(ctx, input.id)),
  openLink: publicProcedure.input(byToken).mutation(({ ctx, input }) => openTripLink(ctx, input.token)),
};
