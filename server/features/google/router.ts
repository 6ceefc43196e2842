import * as z from 'zod';
import { adminOnly, needs, signedIn } from '#server/platform/trpc.ts';
import { googleSetUpInput } from '#shared/features/google.ts';
import { version } from '#shared/fields.ts';
import { beginCalendarSignIn } from './connect.ts';
import { disconnect } from './disconnect.ts';
import { ownConnections } from './grants.ts';
import { getGoogleSetUp, setUpGoogle, turnOffGoogle } from './set-up-google.ts';

export const googleRouter = {
  setUp: adminOnly.query(({ ctx }) => getGoogleSetUp(ctx)),
  save: adminOnly.input(googleSetUpInput).mutation(({ ctx, input }) => setUpGoogle(ctx, input)),
  turnOff: adminOnly
    .input(z.object({ version }))
    .mutation(({ ctx, input }) => turnOffGoogle(ctx, input.version)),
  own: signedIn.query(({ ctx }) => ownConnections(ctx)),
  connectCalendar: needs('operations:view').mutation(({ ctx }) => beginCalendarSignIn(ctx)),
  disconnectCalendar: signedIn.mutation(({ ctx }) =>
    disconnect(ctx, { userId: ctx.actor.id, use: 'calendar' }),
  ),
};
