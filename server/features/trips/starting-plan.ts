import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import type { Booking, SupplierType } from '#server/platform/generated/client.ts';
import { dateToDay, type Day, daysBetween } from '#shared/days.ts';
import type { ItemKind } from '#shared/features/trips.ts';
import type { PlannedItem } from './item-view.ts';
import { quotedFlight } from './quoted-flight.ts';
import { requireTrip } from './read-trips.ts';
import { datesOf } from './trip-view.ts';

/** What a new trip takes from a booking, a package or another trip. */
export interface StartingPlan {
  name?: string;
  destination?: string | null;
  description?: string | null;
  zone?: string;
  startDate?: Day;
  /** Days from the first to the last. */
  nights?: number;
  items(nights: number, zone: string): PlannedItem[];
}

const KIND_BY_SUPPLIER: Partial<Record<SupplierType, ItemKind>> = {
  airline: 'flight',
  hotel: 'stay',
  cruise_line: 'stay',
  transport: 'transfer',
  restaurant: 'meal',
  activity_provider: 'activity',
  government: 'note',
  insurance: 'note',
};

const KIND_BY_WORDS: [ItemKind, RegExp][] = [
  ['note', /\b(visas?|insurance|tax|taxes|fees?)\b/i],
  ['transfer', /\b(transfers?|shuttle|ferry|train|van)\b/i],
  ['flight', /\b(flights?|air ?fares?)\b/i],
  ['stay', /\b(hotel|resort|ryokan|inn|hostel|accommodation|rooms?)\b/i],
  ['meal', /\b(breakfast|lunch|dinner)\b/i],
];

interface SoldLine {
  description: string;
  supplier: { type: SupplierType } | null;
  day?: number;
  nights?: number;
  confirmationNumber?: string | null;
  flight?: Partial<PlannedItem> | null;
}

function itemsOfLine(line: SoldLine, tripNights: number, zone: string): PlannedItem[] {
  const { description, supplier, day = 0 } = line;
  const kind =
    (supplier && KIND_BY_SUPPLIER[supplier.type]) ??
    KIND_BY_WORDS.find(([, words]) => words.test(description))?.[0] ??
    'activity';
  const [heading = '', ...rest] = description.split('\n');
  const title = Array.from(heading.trim()).slice(0, 100).join('');
  const item: PlannedItem = {
    kind,
    title,
    day,
    zone,
    endZone: zone,
    endsAfter: kind === 'stay' ? Math.max(line.nights ?? tripNights - day, 1) : (line.nights ?? 0),
    reference: line.confirmationNumber ?? null,
    details: (title === heading.trim() ? rest.join('\n').trim() : description) || null,
    time: null,
    endTime: null,
    place: null,
    endPlace: null,
    internalNote: null,
  };
  if (line.flight) return [{ ...item, ...line.flight }];
  if (kind !== 'flight' || item.endsAfter <= 2) return [item];
  // Dates so far apart are those of a return ticket, not of days spent in the air.
  return [day, day + item.endsAfter].map((each) => ({ ...item, day: each, endsAfter: 0 }));
}

/** An adults' line and a children's line for the same thing make one item. */
function itemsOfLines(lines: SoldLine[]): StartingPlan['items'] {
  return (nights, zone) => {
    const items = lines.flatMap((line) => itemsOfLine(line, nights, zone));
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
  };
}

export async function planFromBooking(ctx: Context, booking: Booking): Promise<StartingPlan> {
  const lines = await ctx.db.saleLine.findMany({
    where: { bookingId: booking.id, status: { not: 'cancelled' } },
    include: { supplier: { select: { type: true } } },
    orderBy: { position: 'asc' },
  });
  const days = [booking, ...lines]
    .flatMap(({ startDate, endDate }) => [dateToDay(startDate), dateToDay(endDate)])
    .filter((day) => day !== null)
    .toSorted();
  const [first, last] = [days[0], days.at(-1)];
  const flights = await Promise.all(lines.map(({ description }) => quotedFlight(description)));
  const sold = lines.map((line, index): SoldLine => {
    const [from, to] = [dateToDay(line.startDate), dateToDay(line.endDate)];
    if (!first || !from) return line;
    return {
      ...line,
      flight: flights[index],
      day: daysBetween(first, from),
      nights: to ? daysBetween(from, to) : undefined,
    };
  });
  return {
    name: booking.title,
    destination: booking.destination,
    startDate: first,
    nights: first && last && daysBetween(first, last),
    items: itemsOfLines(sold),
  };
}

export async function planFromPackage(ctx: Context, id: string): Promise<StartingPlan> {
  const row = await ctx.db.package.findFirst({
    where: { id, trashedAt: null },
    include: { lines: { include: { supplier: { select: { type: true } } }, orderBy: { position: 'asc' } } },
  });
  const { name, description, lines } = found(row, 'package', 'packageId');
  // A package has no dates, but the trade puts its length in its name: “Boracay 4D3N”.
  const days = /\b([1-9]\d?)[ -]?(?:days?\b|D ?\/? ?\d+ ?N\b)/i.exec(name)?.[1];
  return { name, description, nights: days ? Number(days) - 1 : undefined, items: itemsOfLines(lines) };
}

/** References and notes for staff belong to the first travellers, and stay behind. */
export async function planFromTrip(ctx: Context, id: string): Promise<StartingPlan> {
  const trip = await requireTrip(ctx, id, 'copyOfId');
  const { name, destination, description, zone } = trip;
  const { startDate, endDate } = datesOf(trip);
  const items = trip.items.map(({ id: _id, tripId: _tripId, version: _version, ...item }) => ({
    ...item,
    reference: null,
    internalNote: null,
  }));
  return {
    name,
    destination,
    description,
    zone,
    startDate,
    nights: daysBetween(startDate, endDate),
    items: () => items,
  };
}
