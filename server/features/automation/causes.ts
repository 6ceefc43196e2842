import { Prisma } from '#server/platform/db/client.ts';
import { addDays, type Day, daysBetween } from '#shared/days.ts';
import type { RuleKey } from '#shared/features/automation.ts';
import { birthdayKeys } from '../clients/birthday-keys.ts';

export interface Outlook {
  today: Day;
  /** The last day of interest. */
  until: Day;
  /** The rule's delay. */
  days: number;
  since: Date;
}

const { sql } = Prisma;

/** How late a welcome, or a win-back, may still go. */
const WELCOME_GRACE = sql`7`;
const WIN_BACK_GRACE = sql`30`;

const manilaDayOf = (instant: Prisma.Sql): Prisma.Sql => sql`(${instant} + interval '8 hours')::date`;

/** Real trips that stand. One that has a booking is judged by the booking. */
const TRAVEL = sql`(
  SELECT 'booking' AS kind, id, "clientId", "ownerId", number, title, destination, "createdAt",
    "startDate", coalesce("endDate", "startDate") AS "endDate", status <> 'pending' AS confirmed
  FROM "Booking" WHERE status <> 'cancelled' AND "testUserId" IS NULL
  UNION ALL
  SELECT 'trip', id, "clientId", "ownerId", number, name, destination, "createdAt",
    "startDate", "endDate", status <> 'planning'
  FROM "Trip"
  WHERE status <> 'cancelled' AND "testUserId" IS NULL AND "bookingId" IS NULL AND "trashedAt" IS NULL)`;

const TRAVEL_FACTS = sql`jsonb_build_object('kind', kind, 'ownerId', "ownerId", 'number', number, 'title', title,
  'destination', destination, 'start', "startDate", 'end', "endDate")`;
const CLIENT_FACTS = sql`jsonb_build_object('kind', 'client')`;

/**
 * Each unpaid part of an issued invoice. Money pays the earliest first, so `owed` is what is left of this part and all
 * before it. Nobody is chased while a payment of theirs waits to be verified.
 */
const UNPAID = sql`(
  SELECT i.id, i."clientId", i.number, i.currency, i."issueDate", i."bookingId", part.*,
    lead(part.due) OVER (PARTITION BY i.id ORDER BY part.due) AS "nextDue"
  FROM "Invoice" i, LATERAL (
    SELECT due, sum(amount) AS amount, i.balance - (i.total - sum(sum(amount)) OVER (ORDER BY due)) AS owed
    FROM (
      SELECT coalesce(n."dueDate", i."dueDate") AS due, coalesce(n.amount, i.total) AS amount
      FROM (SELECT) one LEFT JOIN "InvoiceInstalment" n ON n."invoiceId" = i.id
    ) parts GROUP BY due
  ) part
  WHERE i.status = 'sent' AND NOT i.opening AND i."testUserId" IS NULL AND part.owed > 0 AND NOT EXISTS (
    SELECT FROM "Allocation" a JOIN "Payment" p ON p.id = a."paymentId"
    WHERE a."invoiceId" = i.id AND p.status = 'awaiting_verification'))`;

const invoiceFacts = (amount: Prisma.Sql, overdue: boolean): Prisma.Sql =>
  sql`jsonb_build_object('kind', 'invoice', 'number', number, 'currency', currency, 'amount', ${amount}, 'day', due,
    'overdue', ${overdue}::boolean, 'bookingId', "bookingId",
    'ownerId', (SELECT "ownerId" FROM "Booking" WHERE "Booking".id = "bookingId"))`;

/**
 * Why each rule would fire, as things stand. The columns are the record, its client, the occasion, the first and the
 * last day for it, and the facts that its message needs.
 */
export const CAUSES: Record<RuleKey, (outlook: Outlook) => Prisma.Sql> = {
  // An imported client has no `client.created`.
  welcome: ({ today, days, since }) => sql`
    SELECT id, id, 'once', ${manilaDayOf(sql`"createdAt"`)} + ${days}::int,
      ${manilaDayOf(sql`"createdAt"`)} + ${days}::int + ${WELCOME_GRACE}, ${CLIENT_FACTS}
    FROM "Client" c
    WHERE "createdAt" >= greatest(${since.toISOString()}::timestamp, ${today}::date - ${WELCOME_GRACE} - 1)
        - make_interval(days => ${days}::int)
      AND EXISTS (SELECT FROM "Event" WHERE "recordId" = c.id::text AND type = 'client.created')`,

  quote: ({ days }) => sql`
    SELECT id, "clientId", revision::text, ${manilaDayOf(sql`"sentAt"`)} + ${days}::int, "validUntil",
      jsonb_build_object('kind', 'quote', 'ownerId', "ownerId", 'number', number, 'title', title, 'day', "validUntil")
    FROM "Quote" WHERE status = 'pending' AND "testUserId" IS NULL AND "trashedAt" IS NULL`,

  // A reminder sent by hand starts the count again.
  contract: ({ days }) => sql`
    SELECT id, "clientId", 'once', ${manilaDayOf(sql`coalesce("remindedAt", "sentAt")`)} + ${days}::int, "signByDate",
      jsonb_build_object('kind', 'contract', 'ownerId', "ownerId", 'number', number, 'title', title, 'day', "signByDate")
    FROM "Contract" WHERE status IN ('sent', 'viewed') AND "testUserId" IS NULL AND "trashedAt" IS NULL`,

  // An overdue reminder names all that is overdue, so a later one takes an earlier one's place.
  instalment: ({ days }) => sql`
    SELECT id, "clientId", 'due ' || to_char(due, 'YYYY-MM-DD'), greatest(due - ${days}::int, "issueDate" + 1), due,
      ${invoiceFacts(sql`least(amount, owed)`, false)}
    FROM ${UNPAID} unpaid
    UNION ALL
    SELECT id, "clientId", 'overdue ' || to_char(due, 'YYYY-MM-DD'), due + 1, "nextDue", ${invoiceFacts(sql`owed`, true)}
    FROM ${UNPAID} unpaid`,

  departure: ({ days }) => sql`
    SELECT id, "clientId", to_char("startDate", 'YYYY-MM-DD'), "startDate" - ${days}::int, "startDate" - 1, ${TRAVEL_FACTS}
    FROM ${TRAVEL} travel WHERE confirmed`,

  // A trip that was typed in after it ended is history.
  homecoming: ({ days }) => sql`
    SELECT id, "clientId", 'once', "endDate" + ${days}::int, "endDate" + ${days}::int + ${WELCOME_GRACE}, ${TRAVEL_FACTS}
    FROM ${TRAVEL} travel WHERE confirmed AND ${manilaDayOf(sql`"createdAt"`)} <= "endDate"`,

  birthday({ today, until, days }) {
    const birthdays = Array.from({ length: daysBetween(today, until) + 1 }, (_, offset) =>
      addDays(today, offset + days),
    ).flatMap((day) => birthdayKeys(day, 0).map((key) => ({ key, day })));
    return sql`
      SELECT c.id, c.id, to_char(b.day, 'YYYY'), b.day - ${days}::int, b.day - ${days}::int,
        ${CLIENT_FACTS} || jsonb_build_object('day', b.day)
      FROM "Client" c JOIN jsonb_to_recordset(${JSON.stringify(birthdays)}::jsonb) AS b(key int, day date)
        ON b.key = c."birthdayKey"
      WHERE c."birthdayKey" = ANY(${birthdays.map(({ key }) => key)}::int[])`;
  },

  // Someone with a trip still to come is not lost.
  win_back: ({ today, days }) => sql`
    SELECT "clientId", "clientId", to_char(day, 'YYYY-MM-DD'), day + ${days}::int,
      day + ${days}::int + ${WIN_BACK_GRACE}, ${CLIENT_FACTS}
    FROM (
      SELECT "clientId", ${manilaDayOf(sql`max("createdAt")`)} AS day FROM ${TRAVEL} travel GROUP BY "clientId"
      HAVING coalesce(max("endDate") < ${today}::date, true)
    ) latest`,
};
