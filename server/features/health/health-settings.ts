import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { readSettings } from '../settings/setting.ts';

export const healthSettings = {
  key: 'health',
  schema: z.object({
    version: z.int().default(1),
    /** In centavos. A client who has paid this much scores full marks for value, and is a VIP. */
    lifetimeValueTarget: z.int().default(50_000_000),
  }),
};
export type HealthSettings = z.output<typeof healthSettings.schema>;

export function getHealthSettings(ctx: Context): Promise<HealthSettings> {
  return readSettings(ctx, healthSettings);
}
