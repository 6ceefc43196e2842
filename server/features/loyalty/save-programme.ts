import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Programme, SaveProgrammeInput } from '#shared/features/loyalty.ts';
import { reviseSettings } from '../settings/setting.ts';
import { keepTiers } from './daily.ts';
import { programmeSettings, readProgramme } from './programme.ts';

/** Applies from now on: entries and expiry dates stay as they are. Tiers follow new thresholds at once. */
export async function saveProgramme(
  ctx: Context,
  { version, ...fields }: SaveProgrammeInput,
): Promise<Programme> {
  await reviseSettings(ctx, programmeSettings, version, (before) => {
    const { silverFrom, goldFrom, platinumFrom } = { ...before, ...fields };
    if (goldFrom <= silverFrom) throw invalidField('goldFrom', 'Gold must take more miles than Silver');
    if (platinumFrom <= goldFrom)
      throw invalidField('platinumFrom', 'Platinum must take more miles than Gold');
    return fields;
  });
  await keepTiers(ctx);
  return readProgramme(ctx);
}
