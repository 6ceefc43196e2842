import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { type Programme, programmeFields } from '#shared/features/loyalty.ts';
import { readSettings, type SettingGroup } from '../settings/setting.ts';

const DEFAULTS: Programme = {
  version: 1,
  autoEnrol: false,
  spendPerMile: 10_000,
  mileValue: 100,
  welcomeMiles: 100,
  birthdayMiles: 200,
  socialMiles: 50,
  tierMonths: 12,
  silverFrom: 1000,
  goldFrom: 3000,
  platinumFrom: 8000,
  explorerMultiplier: '1',
  silverMultiplier: '1.1',
  goldMultiplier: '1.25',
  platinumMultiplier: '1.5',
  expiryMonths: 24,
  noticeDays: 30,
};

export const programmeSettings: SettingGroup<Programme> = {
  key: 'loyalty',
  schema: z.preprocess(
    (saved) => ({ ...DEFAULTS, ...(saved as object) }),
    programmeFields.extend({ version: z.int() }),
  ),
};

export function readProgramme(ctx: Context): Promise<Programme> {
  return readSettings(ctx, programmeSettings);
}
