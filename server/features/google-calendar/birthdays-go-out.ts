import type { Context } from '#server/platform/context.ts';
import { birthdaySettings } from '../automation/rules.ts';
import { readSettings } from '../settings/setting.ts';

/** While the agency has this off, no birthday is added or changed. Those that must leave still do. */
export async function birthdaysGoOut(ctx: Context): Promise<boolean> {
  const { enabled, calendarSync } = await readSettings(ctx, birthdaySettings);
  return enabled && calendarSync;
}
