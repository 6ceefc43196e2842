import type { Office } from './office.ts';
import { CAST, type Person, townsperson } from './people.ts';
import type { TourKey } from './tours.ts';

/** One enquiry and what becomes of it. It is booked a week after it was asked for, unless it is lost. */
export interface Story {
  client: Person;
  tour: TourKey;
  asked: number;
  departs: number;
  withOptions?: boolean;
  withContract?: boolean;
  inDollars?: boolean;
  lost?: 'declined' | 'silent';
  /** The payment that has not come. With `handed_in`, the deposit waits to be verified. */
  unpaid?: 'deposit' | 'balance' | 'handed_in';
  /** What happens to the booking, and on which day. */
  twist?: readonly ['changed' | 'cancelled', number];
}

/** Timed so that today finds a sale at every stage. */
export const CURRENT_SALES: readonly Story[] = [
  { client: CAST.soriano, tour: 'korea', asked: -96, departs: -9, withContract: true },
  { client: CAST.tanglaw, tour: 'singapore', asked: -88, departs: -34, withContract: true },
  {
    client: CAST.navarro,
    tour: 'bangkok',
    asked: -72,
    departs: 16,
    unpaid: 'balance',
    twist: ['cancelled', -12],
  },
  { client: CAST.munoz, tour: 'italy', asked: -84, departs: -3, withContract: true },
  { client: CAST.reyes, tour: 'japan', asked: -66, departs: 2, withOptions: true, withContract: true },
  { client: CAST.bautista, tour: 'elNido', asked: -58, departs: 4, twist: ['changed', -3] },
  { client: CAST.pascual, tour: 'boracay', asked: -47, departs: 6, unpaid: 'balance' },
  { client: CAST.whitaker, tour: 'elNido', asked: -41, departs: 12, inDollars: true },
  { client: CAST.cabrera, tour: 'singapore', asked: -34, departs: 40, lost: 'silent' },
  { client: CAST.tan, tour: 'korea', asked: -29, departs: 25 },
  { client: CAST.delacruz, tour: 'bohol', asked: -19, departs: 33, unpaid: 'deposit' },
  { client: CAST.robles, tour: 'japan', asked: -16, departs: 75, lost: 'declined' },
  { client: CAST.tanglaw, tour: 'boracay', asked: -14, departs: 48, withContract: true },
  { client: CAST.aquino, tour: 'bangkok', asked: -9, departs: 54, unpaid: 'handed_in' },
  { client: CAST.valdez, tour: 'boracay', asked: -8, departs: 45, lost: 'silent' },
  { client: CAST.ignacio, tour: 'singapore', asked: -7, departs: 62 },
  { client: CAST.galang, tour: 'italy', asked: -6, departs: 130, withContract: true },
  { client: CAST.soriano, tour: 'japan', asked: -5, departs: 98, withContract: true },
  { client: CAST.lim, tour: 'elNido', asked: -4, departs: 85, withOptions: true },
  { client: CAST.mercado, tour: 'korea', asked: -3, departs: 105, withOptions: true },
  { client: CAST.estrada, tour: 'japan', asked: -2, departs: 115, withOptions: true },
  { client: CAST.fajardo, tour: 'bangkok', asked: -1, departs: 70 },
  { client: CAST.reyes, tour: 'bohol', asked: 0, departs: 120 },
];

const POPULAR: readonly TourKey[] = [
  'japan',
  'boracay',
  'korea',
  'elNido',
  'japan',
  'singapore',
  'italy',
  'bohol',
  'korea',
  'bangkok',
  'japan',
];
const REGULARS = [CAST.reyes, CAST.tanglaw, CAST.soriano, CAST.munoz];
const LATEST_ASKED = -25;

/** Spread evenly over the history. */
export function pastSales({ dice, firstDay }: Office, count: number): Story[] {
  return Array.from({ length: count }, (_, index): Story => {
    const asked = firstDay + 1 + Math.floor(((LATEST_ASKED - firstDay) * index) / count);
    const regular =
      index % 6 === 2 && asked < -130 ? REGULARS[((index - 2) / 6) % REGULARS.length] : undefined;
    return {
      client: regular ?? townsperson(index % 37),
      tour: POPULAR[index % POPULAR.length] ?? 'japan',
      asked,
      departs: asked + dice.between(40, 85),
      withOptions: index % 5 === 0,
      lost: index % 12 === 7 ? 'declined' : index % 12 === 3 ? 'silent' : undefined,
    };
  });
}
