import { Prisma } from '#server/platform/db/client.ts';
import { addDays, type Day } from '#shared/days.ts';

/** What exactly is wrong. A kind of deadline has one or more of these. */
export type Problem =
  | 'not_ticketed'
  | 'not_confirmed'
  | `contract_${'draft' | 'sent' | 'viewed' | 'declined' | 'expired'}`
  | `passport_${'short' | 'missing' | 'embassy' | 'courier'}`
  | `visa_${'unchecked' | 'needed' | 'applied' | 'denied'}`
  | `invoice_${'draft' | 'sent'}`
  | 'plan_unpaid'
  | 'supplier_unpaid'
  | `supplier_${'refund' | 'commission' | 'both'}`
  | 'refund_unpaid'
  | 'change_waiting';

export interface Moment {
  today: Day;
}

/** A query for the deadlines of one kind, which starts with `columns`. */
export type Source = (at: Moment) => Prisma.Sql;

const COLUMNS = {
  problem: 'text',
  recordId: 'uuid',
  dueAt: 'timestamp',
  subject: 'text',
  ownerId: 'uuid',
  clientId: 'uuid',
  bookingId: 'uuid',
  testUserId: 'uuid',
  departure: 'date',
  amount: 'bigint',
  currency: 'text',
} as const;

type Expressions = Partial<Record<keyof typeof COLUMNS, string>> &
  Record<'problem' | 'recordId' | 'dueAt' | 'subject', string>;

/** The columns that every source shares. The expressions are fixed SQL, never anything that was typed. */
export function columns(expressions: Expressions): Prisma.Sql {
  const list = Object.entries(COLUMNS).map(
    ([name, type]) => `(${expressions[name as keyof Expressions] ?? 'NULL'})::${type} AS "${name}"`,
  );
  return Prisma.raw(list.join(', '));
}

/** For a source that calls its booking `b`. */
export const OF_BOOKING = {
  ownerId: 'b."ownerId"',
  clientId: 'b."clientId"',
  bookingId: 'b.id',
  testUserId: 'b."testUserId"',
};

/** Joins a row's booking, if any, as `b`. With a plain join the planner expects many rows, and reads every booking. */
export const withBooking = (row: string): Prisma.Sql =>
  Prisma.raw(`LEFT JOIN LATERAL (SELECT * FROM "Booking" WHERE id = ${row}."bookingId" OFFSET 0) b ON true`);

/** The last moment of a Manila day, in UTC. */
export const endOf = (day: string): string => `(${day}) + interval '15:59:59.999'`;

export const inDays = ({ today }: Moment, days: number): Prisma.Sql =>
  Prisma.sql`${addDays(today, days)}::date`;

/** How far ahead a dated deadline comes into view. */
export const NOTICE_DAYS = 14;
