import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type {
  Booking,
  PassportLocation,
  SaleLine,
  SaleLineStatus,
  VisaStatus,
} from '#server/platform/generated/client.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { LINES_IN_ORDER, lineView, type LineView } from '../quotes/line-view.ts';
import { travellerView, type TravellerView } from '../travellers/traveller-view.ts';
import { maySeeBilling } from './billing-rights.ts';
import { travellerProblems, type TravellerProblems } from './traveller-checks.ts';

const NOT_TRASHED = { traveller: { trashedAt: null } } as const;

export const PLACES_IN_ORDER = {
  where: NOT_TRASHED,
  include: { traveller: true },
  orderBy: { travellerId: 'asc' },
} as const;

/** A traveller's place on a booking. */
export interface PlaceView extends TravellerProblems {
  id: string;
  traveller: TravellerView;
  visaStatus: VisaStatus;
  passportLocation: PassportLocation;
  cancelled: boolean;
}

export function placeView(
  ctx: Context,
  booking: Booking,
  place: Prisma.BookingTravellerGetPayload<{ include: { traveller: true } }>,
): PlaceView {
  const { id, traveller, visaStatus, passportLocation } = place;
  const cancelled = place.cancelledAt !== null || booking.status === 'cancelled';
  const isOver = cancelled || booking.status === 'completed';
  return {
    id,
    visaStatus,
    passportLocation,
    cancelled,
    traveller: travellerView(ctx, traveller),
    ...(isOver ? { shortPassport: false, missing: [] } : travellerProblems(traveller, booking)),
  };
}

export const RESERVATIONS_IN_ORDER = {
  ...LINES_IN_ORDER,
  include: {
    ...LINES_IN_ORDER.include,
    travellers: {
      where: { bookingTraveller: NOT_TRASHED },
      orderBy: { bookingTraveller: { travellerId: 'asc' } },
    },
  },
} as const;

export interface ReservationView extends LineView {
  status: SaleLineStatus;
  /** A penalty or a fee, which reserves nothing. */
  isCharge: boolean;
  confirmationNumber: string | null;
  ticketingLimit: Instant | null;
  /** The limit has passed, and the line is not ticketed. */
  limitPassed: boolean;
  /** Absent for those who neither own the booking nor have finance. */
  supplierDueDate?: Day | null;
  /** By their places. With nobody, the line is for the whole party. */
  travellers: { id: string; ticketNumber: string | null }[];
  hasVoucher: boolean;
  version: number;
}

/** Both counters only rise, so their sum moves when either the agent or finance edits the line. */
export function lineVersion({ reservationVersion, costVersion }: SaleLine): number {
  return reservationVersion + costVersion;
}

function hasVoucher({ status, isCharge }: SaleLine): boolean {
  return !isCharge && (status === 'confirmed' || status === 'ticketed');
}

export function reservationView(
  ctx: Context,
  booking: Booking,
  line: Prisma.SaleLineGetPayload<{ include: typeof RESERVATIONS_IN_ORDER.include }>,
): ReservationView {
  const { status, isCharge, confirmationNumber, ticketingLimit } = line;
  const awaitsTickets = status === 'requested' || status === 'confirmed';
  return {
    ...lineView(ctx, line),
    status,
    isCharge,
    confirmationNumber,
    ticketingLimit: ticketingLimit?.toISOString() ?? null,
    limitPassed: awaitsTickets && ticketingLimit !== null && ticketingLimit <= ctx.clock.now(),
    ...(maySeeBilling(ctx, booking) && { supplierDueDate: dateToDay(line.supplierDueDate) }),
    travellers: line.travellers.map(({ bookingTravellerId: id, ticketNumber }) => ({ id, ticketNumber })),
    hasVoucher: hasVoucher(line) && booking.status !== 'cancelled',
    version: lineVersion(line),
  };
}
