import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Traveller } from '#server/platform/generated/client.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import type { FrequentFlyer, Visa } from '#shared/features/travellers.ts';
import { maskPassport, passportState, type PassportState } from './passport.ts';

export interface TravellerView {
  id: string;
  clientId: string;
  name: string;
  birthDate: Day | null;
  nationality: string | null;
  /** Masked for everybody. `revealPassport` gives the number. */
  maskedPassport: string | null;
  passportExpiry: Day | null;
  passportState: PassportState | null;
  visas: (Visa & { expired: boolean })[];
  frequentFlyers: FrequentFlyer[];
  version: number;
}

export function travellerView(ctx: Context, traveller: Traveller): TravellerView {
  const { id, clientId, name, nationality, passportNumber, version } = traveller;
  const day = today(ctx.clock);
  const passportExpiry = dateToDay(traveller.passportExpiry);
  return {
    id,
    clientId,
    name,
    nationality,
    version,
    birthDate: dateToDay(traveller.birthDate),
    maskedPassport: passportNumber && maskPassport(ctx, passportNumber),
    passportExpiry,
    passportState: passportExpiry && passportState(passportExpiry, day),
    visas: (traveller.visas as Visa[]).map(({ country, kind, expiry }) => ({
      country,
      kind,
      expiry,
      expired: expiry !== null && expiry < day,
    })),
    frequentFlyers: traveller.frequentFlyers as FrequentFlyer[],
  };
}
