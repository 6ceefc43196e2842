import { adminOnly, publicProcedure } from '#server/platform/trpc.ts';
import { byToken, createUserInput, setUpInput, signInInput } from '#shared/features/users.ts';
import { createUser } from './create-user.ts';
import { checkSetUpLink, setUpAgency } from './first-admin.ts';
import { signOut } from './sessions.ts';
import { signIn } from './sign-in.ts';
import { getViewer } from './viewer.ts';

export const authRouter = {
  me: publicProcedure.query(({ ctx }) => getViewer(ctx)),
  signIn: publicProcedure.input(signInInput).mutation(({ ctx, input }) => signIn(ctx, input)),
  signOut: publicProcedure.mutation(({ ctx }) => signOut(ctx)),
  checkSetUpLink: publicProcedure
    .input(byToken)
    // A mutation, so that the token travels in the body and not in an address.
    .mutation(({ ctx, input }) => checkSetUpLink(ctx, input.token)),
  setUp: publicProcedure.input(setUpInput).mutation(({ ctx, input }) => setUpAgency(ctx, input)),
};

export const usersRouter = {
  create: adminOnly.input(createUserInput).mutation(({ ctx, input }) => createUser(ctx, input)),
};
