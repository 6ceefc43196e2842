import { needs, publicProcedure, signedIn } from '#server/platform/trpc.ts';
import { aliasInput, callbackInput } from '#shared/features/google.ts';
import { byId } from '#shared/fields.ts';
import { finishSignIn } from '../google/connect.ts';
import { ownAliases, removeAlias, saveAlias } from './aliases.ts';
import { beginAliasSignIn, finishAliasSignIn } from './connect-alias.ts';
import { syncNow } from './sync-job.ts';

const writer = needs('emails:create');

/** Public, so that a popup whose session has ended still gets a result. It connects nothing without one. */
export const finishProcedure = publicProcedure
  .input(callbackInput)
  .mutation(({ ctx, input }) => finishSignIn(ctx, input, finishAliasSignIn));

export const gmailRouter = {
  aliases: signedIn.meta({ polling: true }).query(({ ctx }) => ownAliases(ctx)),
  saveAlias: writer.input(aliasInput).mutation(({ ctx, input }) => saveAlias(ctx, input)),
  connect: writer.input(byId).mutation(({ ctx, input }) => beginAliasSignIn(ctx, input.id)),
  syncNow: writer.input(byId).mutation(({ ctx, input }) => syncNow(ctx, input.id)),
  removeAlias: signedIn.input(byId).mutation(({ ctx, input }) => removeAlias(ctx, input.id)),
};
