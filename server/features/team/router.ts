import { adminOnly, signedIn } from '#server/platform/trpc.ts';
import {
  directoryInput,
  draftKeyInput,
  listUsersInput,
  saveMatrixInput,
  setRolesInput,
  touchInput,
} from '#shared/features/team.ts';
import { byId } from '#shared/fields.ts';
import { draftKey, touchSession } from './browser-session.ts';
import { readMatrix, saveMatrix } from './matrix.ts';
import { getUser, listUsers, readDirectory } from './read-users.ts';
import { setRoles } from './set-roles.ts';

export const teamRouter = {
  list: adminOnly.input(listUsersInput).query(({ ctx, input }) => listUsers(ctx, input)),
  get: adminOnly.input(byId).query(({ ctx, input }) => getUser(ctx, input.id)),
  directory: signedIn.input(directoryInput).query(({ ctx, input }) => readDirectory(ctx, input)),
  setRoles: adminOnly.input(setRolesInput).mutation(({ ctx, input }) => setRoles(ctx, input)),
};

export const rolesRouter = {
  matrix: adminOnly.query(({ ctx }) => readMatrix(ctx)),
  saveMatrix: adminOnly.input(saveMatrixInput).mutation(({ ctx, input }) => saveMatrix(ctx, input)),
};

// The browser makes these calls by itself, so their arrival is not activity.
const unprompted = signedIn.meta({ polling: true });

export const browserSessionRouter = {
  touch: unprompted.input(touchInput).mutation(({ ctx, input }) => touchSession(ctx, input.idleMs)),
  draftKey: unprompted.input(draftKeyInput).mutation(({ ctx, input }) => draftKey(ctx, input.wrapped)),
};
