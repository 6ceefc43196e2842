import { needs } from '#server/platform/trpc.ts';
import { switchBirthdaysInput } from '#shared/features/birthdays.ts';
import { runBirthdaysNow } from './run-birthdays.ts';
import { getBirthdaySwitches, switchBirthdays } from './switches.ts';
import { upcomingBirthdays } from './upcoming-birthdays.ts';

export const birthdaysRouter = {
  switches: needs('marketing:view').query(({ ctx }) => getBirthdaySwitches(ctx)),
  upcoming: needs('crm:view').query(({ ctx }) => upcomingBirthdays(ctx)),
  switch: needs('marketing:edit')
    .input(switchBirthdaysInput)
    .mutation(({ ctx, input }) => switchBirthdays(ctx, input)),
  run: needs('marketing:edit').mutation(({ ctx }) => runBirthdaysNow(ctx)),
};
