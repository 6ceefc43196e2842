import * as z from 'zod';
import { type Day, dayToDate, formatDay } from '../days.ts';
import { clearable, clock, day, email, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { zone } from './flights.ts';

export const MAX_TRIP_DAYS = 366;
export const MAX_TRIP_ITEMS = 500;

export const TRIP_STATUSES = ['planning', 'confirmed', 'ongoing', 'completed', 'cancelled'] as const;
export type TripStatus = (typeof TRIP_STATUSES)[number];

/** A completed or cancelled trip is kept as it was, until it is reopened. */
export const OPEN_STATUSES: TripStatus[] = ['planning', 'confirmed', 'ongoing'];

export const ITEM_KINDS = {
  flight: 'Flight',
  stay: 'Stay',
  transfer: 'Transfer',
  activity: 'Activity',
  meal: 'Meal',
  note: 'Note',
} as const;
export type ItemKind = keyof typeof ITEM_KINDS;

export const tripFields = z.object({
  name: requiredText(200),
  destination: clearable(text(200)),
  description: clearable(text(5000)),
  internalNote: clearable(text(5000)),
  zone: zone.optional(),
  clientId: id.nullish(),
  bookingId: id.nullish(),
  ownerId: id.optional(),
});

/** Whatever is left out comes from the booking, the package or the trip that it starts from. */
export const createTripInput = tripFields.extend({
  name: clearable(text(200)),
  startDate: day.nullish(),
  endDate: day.nullish(),
  packageId: id.nullish(),
  copyOfId: id.nullish(),
});
export type CreateTripInput = z.output<typeof createTripInput>;

export const updateTripInput = tripFields.partial().extend({ id, version });
export type UpdateTripInput = z.output<typeof updateTripInput>;

export const moveTripInput = z.object({ id, startDate: day, version: version.optional() });
export type MoveTripInput = z.output<typeof moveTripInput>;

export const tripDays = z.object({ startDate: day, endDate: day });
export const resizeTripInput = tripDays.extend({ id, version });
export type ResizeTripInput = z.output<typeof resizeTripInput>;

export const listTripsInput = listInput.extend({
  sort: z.enum(['created', 'start', 'name']).default('created'),
  status: z.enum(TRIP_STATUSES).optional(),
  when: z.enum(['upcoming', 'now', 'past']).optional(),
  clientId: id.optional(),
  bookingId: id.optional(),
  ownerId: id.optional(),
});
export type ListTripsInput = z.output<typeof listTripsInput>;

/** Days and times are those on the spot. Without an end day or zone, it ends where and on the day that it starts. */
export const itemFields = z.object({
  kind: z.enum(Object.keys(ITEM_KINDS) as ItemKind[], 'Choose what it is'),
  title: requiredText(200),
  day,
  time: clearable(clock),
  zone: zone.optional(),
  place: clearable(text(300)),
  endDay: day.nullish(),
  endTime: clearable(clock),
  endZone: zone.nullish(),
  endPlace: clearable(text(300)),
  reference: clearable(text(100)),
  details: clearable(text(2000)),
  internalNote: clearable(text(2000)),
});
export type ItemFields = z.output<typeof itemFields>;

export const addItemInput = itemFields.extend({ tripId: id });
export const updateItemInput = itemFields.extend({ id, version });
export const placeItemInput = z.object({ id, day, index: z.int().min(0).max(MAX_TRIP_ITEMS) });

export const addFlightsInput = z.object({
  tripId: id,
  flights: z
    .array(itemFields.omit({ kind: true }))
    .min(1, 'Add a flight')
    .max(100, 'Add at most 100 flights at a time'),
});
export type AddFlightsInput = z.output<typeof addFlightsInput>;

export const emailTripInput = z.object({
  id,
  to: email,
  message: clearable(text(2000)),
  withLink: z.boolean().default(false),
});
export type EmailTripInput = z.output<typeof emailTripInput>;

export const TRIP_LINK_PAGE = '/itinerary';
export const tripIcsPath = (tripId: string): string => `/ics/trips/${tripId}`;
export const linkedTripPath = (type: 'pdf' | 'ics', token: string): string => `/${type}/itinerary/${token}`;

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

/** `Sat, Apr 10`. */
export function formatTripDay(date: Day): string {
  return `${WEEKDAYS[dayToDate(date).getUTCDay()]}, ${formatDay(date).slice(0, 6)}`;
}

/** `America/Los_Angeles` → `Los Angeles time`. */
export function formatZone(name: string): string {
  return `${name.slice(name.lastIndexOf('/') + 1).replaceAll('_', ' ')} time`;
}
