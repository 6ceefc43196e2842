import type * as z from 'zod';
import type { travellerFields } from '#shared/features/travellers.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';

export type Traveller = RouterOutputs['travellers']['get'];

export type TravellerValues = z.input<typeof travellerFields> & { removePassport: boolean };

/** The passport number always starts blank, which keeps the one on file. */
export function valuesOf(traveller: Partial<Traveller>): TravellerValues {
  return {
    name: traveller.name ?? '',
    birthDate: traveller.birthDate ?? null,
    nationality: traveller.nationality ?? '',
    passportNumber: '',
    removePassport: false,
    passportExpiry: traveller.passportExpiry ?? null,
    visas: (traveller.visas ?? []).map(({ country, kind, expiry }) => ({ country, kind, expiry })),
    frequentFlyers: traveller.frequentFlyers ?? [],
  };
}
