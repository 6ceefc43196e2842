import type * as z from 'zod';
import { isDay } from '#shared/days.ts';
import type { travellerFields } from '#shared/features/travellers.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Client } from '#web/features/clients/client-labels.tsx';

export type Traveller = RouterOutputs['travellers']['get'];

export type TravellerValues = z.input<typeof travellerFields> & { removePassport: boolean };

/** A birthday without its year is no birth date. */
export function clientAsTraveller({ name, birthday }: Pick<Client, 'name' | 'birthday'>): Partial<Traveller> {
  return { name, birthDate: birthday && isDay(birthday) ? birthday : null };
}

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
