import { Prisma } from '#server/platform/db/client.ts';
import type { Booking, Traveller } from '#server/platform/generated/client.ts';
import { addDays, addMonths, dateToDay, type Day, startOfMonth } from '#shared/days.ts';

const MONTHS_AFTER_RETURN = 6;

type Journey = Pick<Booking, 'startDate' | 'endDate' | 'domestic'>;
type Detail = 'birthDate' | 'nationality' | 'passportNumber' | 'passportExpiry';
const DETAILS_ABROAD: Detail[] = ['birthDate', 'nationality', 'passportNumber', 'passportExpiry'];

/** Those on a booking who still go. */
export const TRAVELLING = {
  cancelledAt: null,
  traveller: { trashedAt: null },
} satisfies Prisma.BookingTravellerWhereInput;

/** The first day on which a passport may end. With no return date, it is counted from the departure. */
export function passportNeededUntil({ startDate, endDate, domestic }: Journey): Day | null {
  const back = endDate ?? startDate;
  return back && !domestic ? addMonths(dateToDay(back), MONTHS_AFTER_RETURN) : null;
}

/** The last return from abroad that a passport covers. One that ends on a month's last day covers a whole month. */
export function lastSafeReturn(expiry: Day): Day {
  const endsMonth = addDays(expiry, 1) === startOfMonth(expiry, 1);
  return endsMonth
    ? addDays(startOfMonth(expiry, 1 - MONTHS_AFTER_RETURN), -1)
    : addMonths(expiry, -MONTHS_AFTER_RETURN);
}

export interface TravellerProblems {
  shortPassport: boolean;
  missing: Detail[];
}

export function travellerProblems(traveller: Pick<Traveller, Detail>, booking: Journey): TravellerProblems {
  const needed = passportNeededUntil(booking);
  const expiry = dateToDay(traveller.passportExpiry);
  const details: Detail[] = booking.domestic ? ['birthDate'] : DETAILS_ABROAD;
  return {
    shortPassport: needed !== null && expiry !== null && expiry < needed,
    missing: details.filter((detail) => traveller[detail] === null),
  };
}

/** The same two rules as SQL conditions, where `b` is the booking and `t` the traveller. */
export const SHORT_PASSPORT_SQL = Prisma.sql`(NOT b.domestic AND t."passportExpiry" <
  coalesce(b."endDate", b."startDate") + make_interval(months => ${MONTHS_AFTER_RETURN}::int))`;

export const MISSING_DETAILS_SQL = Prisma.sql`(t."birthDate" IS NULL OR NOT b.domestic AND
  (t.nationality IS NULL OR t."passportNumber" IS NULL OR t."passportExpiry" IS NULL))`;
