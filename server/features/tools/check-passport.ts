import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { type Day, dayToDate } from '#shared/days.ts';
import type { CheckPassportInput } from '#shared/features/tools.ts';
import { lastSafeReturn, passportNeededUntil } from '../bookings/traveller-checks.ts';
import { passportState, type PassportState } from '../travellers/passport.ts';

interface PassportCheck {
  /** What a traveller's card says today. */
  state: PassportState;
  /** The last return from abroad at which a booking does not warn. Null once that day has passed. */
  lastReturn: Day | null;
  trip: { neededUntil: Day; isShort: boolean } | null;
}

export function checkPassport(ctx: Context, { expiry, returnDate }: CheckPassportInput): PassportCheck {
  const day = today(ctx.clock);
  const neededUntil = passportNeededUntil({
    startDate: null,
    endDate: dayToDate(returnDate),
    domestic: false,
  });
  const lastReturn = lastSafeReturn(expiry);
  return {
    state: passportState(expiry, day),
    lastReturn: lastReturn < day ? null : lastReturn,
    trip: neededUntil && { neededUntil, isShort: expiry < neededUntil },
  };
}
