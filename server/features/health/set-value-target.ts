import type { Context } from '#server/platform/context.ts';
import type { UpdateHealthSettingsInput } from '#shared/features/health.ts';
import { reviseSettings } from '../settings/setting.ts';
import { getHealthSettings, type HealthSettings, healthSettings } from './health-settings.ts';
import { refreshHealth } from './refresh-health.ts';

/** Scores everyone who has paid again, after the commit. If that is cut off, the daily run finishes it. */
export async function setValueTarget(
  ctx: Context,
  { version, ...fields }: UpdateHealthSettingsInput,
): Promise<HealthSettings> {
  await reviseSettings(ctx, healthSettings, version, () => fields);
  await refreshHealth(ctx, { onlyPayers: true });
  return getHealthSettings(ctx);
}
