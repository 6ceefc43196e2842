import { needs } from '#server/platform/trpc.ts';
import { birthdayReachInput } from '#shared/features/google-calendar.ts';
import { getSyncStatus, syncNow } from './own-sync.ts';

export const googleCalendarRouter = {
  status: needs('operations:view')
    .meta({ polling: true })
    .query(({ ctx }) => getSyncStatus(ctx)),
  syncNow: needs('operations:view').mutation(({ ctx }) => syncNow(ctx)),
  setBirthdays: needs('operations:view')
    .input(birthdayReachInput)
    .mutation(({ ctx, input }) => syncNow(ctx, input.birthdays)),
};
