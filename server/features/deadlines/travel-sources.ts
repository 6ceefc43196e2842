import { Prisma } from '#server/platform/db/client.ts';
import { MISSING_DETAILS_SQL, SHORT_PASSPORT_SQL } from '../bookings/traveller-checks.ts';
import {
  columns,
  endOf,
  inDays,
  type Moment,
  NOTICE_DAYS,
  OF_BOOKING,
  type Source,
  withBooking,
} from './source.ts';

/** In days before departure: when each comes into view, and when it is due. */
const BEFORE = {
  confirmation: { shown: 30, due: 7 },
  contract: { shown: 30, due: 7 },
  shortPassport: { due: 45 },
  details: { shown: 45, due: 14 },
  passportAway: { shown: 7, due: 2 },
  visa: { shown: 60, due: 30 },
  visaAnswer: { due: 7 },
};

const DEPARTING = { ...OF_BOOKING, departure: 'b."startDate"' };
const LINE_START = 'coalesce(l."startDate", b."startDate")';
const OF_LINE = { ...OF_BOOKING, recordId: 'l.id', subject: 'l.description' };
const OF_TRAVELLER = { ...DEPARTING, recordId: 'p.id', subject: 't.name' };

const stillOn = (at: Moment): Prisma.Sql => Prisma.sql`
  b.status IN ('pending', 'confirmed') AND coalesce(b."endDate", b."startDate", 'infinity') >= ${inDays(at, 0)}`;

const leavesWithin = (at: Moment, days: number): Prisma.Sql =>
  Prisma.sql`b."startDate" BETWEEN ${inDays(at, 0)} AND ${inDays(at, days)}`;

const limitInView = (at: Moment): Prisma.Sql =>
  Prisma.sql`l."ticketingLimit" <= ${inDays(at, NOTICE_DAYS)} + interval '15:59:59.999'`;

const travellersAbroad = (at: Moment): Prisma.Sql => Prisma.sql`
  "Booking" b JOIN "BookingTraveller" p ON p."bookingId" = b.id AND p."cancelledAt" IS NULL
    AND NOT b.domestic AND b.status IN ('pending', 'confirmed') AND b."startDate" >= ${inDays(at, 0)}
  JOIN "Traveller" t ON t.id = p."travellerId" AND t."trashedAt" IS NULL`;

export const ticketing: Source = (at) => Prisma.sql`
  SELECT ${columns({ ...OF_LINE, problem: `'not_ticketed'`, dueAt: 'l."ticketingLimit"' })}
  FROM "SaleLine" l JOIN "Booking" b ON b.id = l."bookingId"
  WHERE l.status IN ('requested', 'confirmed') AND ${limitInView(at)} AND ${stillOn(at)}`;

/** A discount, or the agency's own fee, has nobody to confirm it. A line is listed under its ticketing limit first. */
export const unconfirmedLines: Source = (at) => Prisma.sql`
  SELECT ${columns({
    ...OF_LINE,
    problem: `'not_confirmed'`,
    departure: LINE_START,
    dueAt: endOf(`${LINE_START} - ${BEFORE.confirmation.due}`),
  })}
  FROM "Booking" b JOIN "SaleLine" l ON l."bookingId" = b.id
  WHERE ${stillOn(at)} AND l.status = 'requested' AND (${limitInView(at)}) IS NOT TRUE
    AND ${Prisma.raw(LINE_START)} BETWEEN ${inDays(at, 0)} AND ${inDays(at, BEFORE.confirmation.shown)}
    AND l.amount >= 0 AND (l."supplierId" IS NOT NULL OR l."unitCost" IS DISTINCT FROM 0 OR l.kind <> 'standard')`;

/** One that waits for a signature, or the last one of a departing booking that has none signed or waiting. */
export const contracts: Source = (at) => Prisma.sql`
  SELECT ${columns({
    problem: `'contract_' || CASE WHEN lapsed THEN 'expired' ELSE k.status END`,
    recordId: 'k.id',
    subject: 'k.number',
    ownerId: 'k."ownerId"',
    clientId: 'k."clientId"',
    bookingId: 'b.id',
    testUserId: 'k."testUserId"',
    departure: 'b."startDate"',
    dueAt: endOf(`least(k."signByDate", b."startDate" - ${BEFORE.contract.due})`),
  })}
  FROM "Contract" k ${withBooking('k')},
    LATERAL (SELECT k.status IN ('sent', 'viewed') AND k."signByDate" < ${inDays(at, 0)} AS lapsed) signing
  WHERE k."trashedAt" IS NULL AND NOT EXISTS (SELECT FROM "Client" WHERE id = k."clientId" AND "trashedAt" IS NOT NULL)
    AND (k.status IN ('sent', 'viewed') OR k."bookingId" IN (SELECT id FROM "Booking" b WHERE ${leavesWithin(at, BEFORE.contract.shown)}))
    AND (b.id IS NULL OR ${stillOn(at)}) AND (
    k.status IN ('sent', 'viewed') AND NOT lapsed
      AND (k."signByDate" <= ${inDays(at, NOTICE_DAYS)} OR ${leavesWithin(at, BEFORE.contract.shown)})
    OR (k.status IN ('draft', 'declined', 'expired') OR lapsed) AND ${leavesWithin(at, BEFORE.contract.shown)}
      AND NOT EXISTS (SELECT FROM "Contract" o WHERE o."bookingId" = b.id AND o."trashedAt" IS NULL AND (
        o.status = 'signed' OR o.status IN ('sent', 'viewed') AND o."signByDate" >= ${inDays(at, 0)}
        OR (o."createdAt", o.id) > (k."createdAt", k.id))))`;

const PASSPORT_DUE = endOf(`b."startDate" - CASE w.what WHEN 'short' THEN ${BEFORE.shortPassport.due}
  WHEN 'missing' THEN ${BEFORE.details.due} ELSE ${BEFORE.passportAway.due} END`);
const VISA_DUE = endOf(`b."startDate" - CASE p."visaStatus" WHEN 'applied' THEN ${BEFORE.visaAnswer.due}
  ELSE ${BEFORE.visa.due} END`);

/** A short passport is shown however far off the trip is, because renewing takes weeks. */
export const passports: Source = (at) => Prisma.sql`
  SELECT ${columns({ ...OF_TRAVELLER, problem: `'passport_' || w.what`, dueAt: PASSPORT_DUE })}
  FROM ${travellersAbroad(at)}, LATERAL (SELECT CASE
    WHEN ${SHORT_PASSPORT_SQL} THEN 'short'
    WHEN ${leavesWithin(at, BEFORE.details.shown)} AND (${MISSING_DETAILS_SQL}) THEN 'missing'
    WHEN ${leavesWithin(at, BEFORE.passportAway.shown)} AND p."passportLocation" IN ('embassy', 'courier')
      THEN p."passportLocation"::text END AS what) w
  WHERE w.what IS NOT NULL`;

export const visas: Source = (at) => Prisma.sql`
  SELECT ${columns({ ...OF_TRAVELLER, problem: `'visa_' || p."visaStatus"`, dueAt: VISA_DUE })}
  FROM ${travellersAbroad(at)}
  WHERE p."visaStatus" = 'denied'
    OR p."visaStatus" IN ('unchecked', 'needed', 'applied') AND ${leavesWithin(at, BEFORE.visa.shown)}`;
