import type { Prisma } from '#server/platform/db/client.ts';
import type { Trip } from '#server/platform/generated/client.ts';
import { addDays, dateToDay, type Day, daysBetween, type Instant } from '#shared/days.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { PERSON_REF, type PersonRef, personRef } from '../users/user-view.ts';
import { findOverlaps, type Night, nightAfter } from './check-plan.ts';
import { type ItineraryItem, itineraryItem } from './item-view.ts';

export const TRIP_SUMMARY_INCLUDE = {
  client: CLIENT_REF,
  owner: PERSON_REF,
  booking: { select: { id: true, number: true, startDate: true, endDate: true } },
} as const;

export const TRIP_INCLUDE = {
  ...TRIP_SUMMARY_INCLUDE,
  items: { orderBy: [{ day: 'asc' }, { position: 'asc' }, { id: 'asc' }] },
} satisfies Prisma.TripInclude;
export type WholeTrip = Prisma.TripGetPayload<{ include: typeof TRIP_INCLUDE }>;

export interface TripSummary extends Pick<
  Trip,
  'id' | 'number' | 'name' | 'destination' | 'description' | 'status' | 'version'
> {
  startDate: Day;
  endDate: Day;
  client: ClientRef | null;
  owner: PersonRef;
  booking: { id: string; number: string; startDate: Day | null; endDate: Day | null } | null;
  isTest: boolean;
  createdAt: Instant;
}

interface PlannerItem extends ItineraryItem {
  internalNote: string | null;
  version: number;
  /** The title of an item that it clashes with. */
  overlaps: string | null;
}

interface PlannerDay {
  date: Day;
  /** Where the travellers are by the end of it, for a new item to start with. */
  zone: string;
  items: PlannerItem[];
  night: Night | null;
}

export interface TripView extends TripSummary, Pick<Trip, 'zone' | 'internalNote'> {
  trashed: boolean;
  days: PlannerDay[];
}

export function datesOf(trip: Pick<Trip, 'startDate' | 'endDate'>): Record<'startDate' | 'endDate', Day> {
  return { startDate: dateToDay(trip.startDate), endDate: dateToDay(trip.endDate) };
}

export function tripSummary(trip: Omit<WholeTrip, 'items'>): TripSummary {
  const { id, number, name, destination, description, status, version, client, booking } = trip;
  return {
    id,
    number,
    name,
    destination,
    description,
    status,
    version,
    ...datesOf(trip),
    client,
    owner: personRef(trip.owner),
    booking: booking && {
      ...booking,
      startDate: dateToDay(booking.startDate),
      endDate: dateToDay(booking.endDate),
    },
    isTest: trip.testUserId !== null,
    createdAt: trip.createdAt.toISOString(),
  };
}

/** Where the last flight up to that day lands, else the trip's own zone. */
export function zoneOn(trip: WholeTrip, day: number): string {
  const flown = trip.items.findLast((item) => item.kind === 'flight' && item.endTime && item.day <= day);
  // On the day of the flight home, what gets planned still happens before it.
  const isWayHome =
    flown?.day === day && flown.endZone === trip.items.find(({ kind }) => kind === 'flight')?.zone;
  return flown ? (isWayHome ? flown.zone : flown.endZone) : trip.zone;
}

function plannerDays(trip: WholeTrip): PlannerDay[] {
  const { startDate, endDate } = datesOf(trip);
  const lastDay = daysBetween(startDate, endDate);
  const overlaps = findOverlaps(startDate, trip.items);
  return Array.from({ length: lastDay + 1 }, (_, day) => ({
    date: addDays(startDate, day),
    zone: zoneOn(trip, day),
    night: nightAfter(day, trip.items, lastDay),
    items: trip.items
      .filter((item) => item.day === day)
      .map((item) => ({
        ...itineraryItem(startDate, item),
        internalNote: item.internalNote,
        version: item.version,
        overlaps: overlaps.get(item.id) ?? null,
      })),
  }));
}

export function tripView(trip: WholeTrip): TripView {
  const { zone, internalNote, trashedAt } = trip;
  return { ...tripSummary(trip), zone, internalNote, trashed: trashedAt !== null, days: plannerDays(trip) };
}
