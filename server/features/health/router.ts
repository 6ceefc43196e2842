import * as z from 'zod';
import { needs } from '#server/platform/trpc.ts';
import { updateHealthSettingsInput } from '#shared/features/health.ts';
import { id } from '#shared/fields.ts';
import { getHealthSettings } from './health-settings.ts';
import { getHealth } from './read-health.ts';
import { setValueTarget } from './set-value-target.ts';

export const healthRouter = {
  get: needs('crm:view')
    .input(z.object({ clientId: id }))
    .query(({ ctx, input }) => getHealth(ctx, input.clientId)),
  settings: needs('tools_settings:view').query(({ ctx }) => getHealthSettings(ctx)),
  updateSettings: needs('tools_settings:edit')
    .input(updateHealthSettingsInput)
    .mutation(({ ctx, input }) => setValueTarget(ctx, input)),
};
