import { needs } from '#server/platform/trpc.ts';
import { updateAgencyInput } from '#shared/features/settings.ts';
import { getAgency, updateAgency } from './agency.ts';
import { removeLogo } from './logo.ts';

export const settingsRouter = {
  agency: needs('tools_settings:view').query(({ ctx }) => getAgency(ctx)),
  updateAgency: needs('tools_settings:edit')
    .input(updateAgencyInput)
    .mutation(({ ctx, input }) => updateAgency(ctx, input)),
  removeLogo: needs('tools_settings:edit').mutation(({ ctx }) => removeLogo(ctx)),
};
