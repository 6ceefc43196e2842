import * as z from 'zod';
import { positiveAmount, version } from '../fields.ts';

/** Each part's share of the score, in percent. */
export const HEALTH_WEIGHTS = { contact: 30, bookings: 25, value: 20, stage: 15, engagement: 10 } as const;
export type HealthPart = keyof typeof HEALTH_WEIGHTS;

export const HEALTH_BANDS = ['healthy', 'at_risk', 'needs_attention'] as const;
export type HealthBand = (typeof HEALTH_BANDS)[number];

export const BAND_SCORES: Record<HealthBand, { from: number; to: number }> = {
  healthy: { from: 70, to: 100 },
  at_risk: { from: 40, to: 69 },
  needs_attention: { from: 0, to: 39 },
};

export function healthBand(score: number): HealthBand {
  return HEALTH_BANDS.find((band) => score >= BAND_SCORES[band].from) ?? 'needs_attention';
}

export const healthSettingsFields = z.object({ lifetimeValueTarget: positiveAmount });

export const updateHealthSettingsInput = healthSettingsFields.extend({ version });
export type UpdateHealthSettingsInput = z.output<typeof updateHealthSettingsInput>;
