import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { everyMonth, madeWithin, manilaDayOf, monthOf, monthPart } from './periods.ts';
import { count, date, money, percent, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const DAY = manilaDayOf('client."createdAt"');
const BOOKED = [count('bookings', 'Bookings since', SECONDARY), money('value', 'Value booked', SECONDARY)];

const added = (period: Period): Prisma.Sql =>
  sql`client."trashedAt" IS NULL AND ${madeWithin('client."createdAt"', period)}`;

export function newClients(period: Period): Prisma.Sql {
  return sql`
    SELECT client.id::text AS id, ${DAY} AS day, 'client' AS page, client.id AS "pageId",
      client.name, client.source, coalesce(booked.bookings, 0) AS bookings, booked.value
    FROM "Client" client LEFT JOIN (
      SELECT "clientId", count(*) AS bookings, sum("baseTotal") AS value FROM "Booking"
      WHERE status <> 'cancelled' AND "testUserId" IS NULL GROUP BY "clientId"
    ) booked ON booked."clientId" = client.id
    WHERE ${added(period)}`;
}

/** What a client may have gone on to, short of a booking: a table with a `clientId`, and the rows of it that count. */
const STEPS = {
  enquired: sql`"Enquiry" WHERE "trashedAt" IS NULL`,
  quoted: sql`"Quote" WHERE "trashedAt" IS NULL AND "testUserId" IS NULL`,
};

// Ids rise with time, so this skips the records of older clients by index, and can lose none of the leads'.
const FROM_FIRST_LEAD = sql`"clientId" >= (SELECT id FROM first)`;

/** For each value of `part`, how many of the period's new `clients` reached each `step`: added, booked and those asked for. */
export function stepsReached(
  period: Period,
  part: Prisma.Sql,
  steps: (keyof typeof STEPS)[] = [],
): Prisma.Sql {
  const counts = steps.map(
    (step) => sql`
      SELECT part, ${step}::text, count(*), NULL, NULL FROM leads
      WHERE id IN (SELECT "clientId" FROM ${STEPS[step]} AND ${FROM_FIRST_LEAD}) GROUP BY part`,
  );
  return sql`
    WITH leads AS (SELECT id, ${part} AS part FROM "Client" client WHERE ${added(period)}),
      first AS (SELECT id FROM leads ORDER BY id LIMIT 1)
    SELECT part, 'booked' AS step, count(*) AS clients, sum(bookings) AS bookings, sum(value) AS value
    FROM leads JOIN (
      SELECT "clientId", count(*) AS bookings, sum("baseTotal") AS value FROM "Booking"
      WHERE status <> 'cancelled' AND "testUserId" IS NULL AND ${FROM_FIRST_LEAD} GROUP BY "clientId"
    ) booked ON booked."clientId" = leads.id GROUP BY part
    UNION ALL ${Prisma.join([sql`SELECT part, 'added', count(*), NULL, NULL FROM leads GROUP BY part`, ...counts], ' UNION ALL ')}`;
}

export const reached = (step: 'added' | 'booked' | keyof typeof STEPS): Prisma.Sql =>
  sql`sum(clients) FILTER (WHERE step = ${step})`;

export const clientsReport: Report = {
  title: 'New clients',
  summary: 'Clients added each month, and how many have booked since.',
  group: 'Clients',
  needs: ['crm:view'],
  heading: 'Month',
  columns: [
    count('clients', 'New clients'),
    count('booked', 'Have booked'),
    percent('rate', 'Share who booked', { share: ['booked', 'clients'] }),
    ...BOOKED,
  ],
  chart: { kind: 'bars', columns: ['clients', 'booked'] },
  async rows(ctx, period) {
    const months = sql`
      SELECT ${monthOf(sql`part`)} AS key, ${reached('added')} AS clients, ${reached('booked')} AS booked,
        sum(bookings) AS bookings, sum(value) AS value
      FROM (${stepsReached(period, DAY)}) steps GROUP BY 1`;
    return everyMonth(period, await readRows(ctx, months));
  },
  recordColumns: [
    text('name', 'Client'),
    date('day', 'Added'),
    text('source', 'Source', SECONDARY),
    ...BOOKED,
  ],
  records: (period, row) => newClients(monthPart(period, row)),
};
