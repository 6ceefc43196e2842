import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { everyMonth, madeWithin, manilaDayOf, monthOf, monthPart } from './periods.ts';
import { count, date, money, percent, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const BOOKED = [count('bookings', 'Bookings since', SECONDARY), money('value', 'Value booked', SECONDARY)];

export function newClients(period: Period): Prisma.Sql {
  return sql`
    SELECT client.id::text AS id, ${manilaDayOf('client."createdAt"')} AS day, 'client' AS page, client.id AS "pageId",
      client.name, client.source, coalesce(booked.bookings, 0) AS bookings, booked.value
    FROM "Client" client LEFT JOIN (
      SELECT "clientId", count(*) AS bookings, sum("baseTotal") AS value FROM "Booking"
      WHERE status <> 'cancelled' AND "testUserId" IS NULL GROUP BY "clientId"
    ) booked ON booked."clientId" = client.id
    WHERE client."trashedAt" IS NULL AND ${madeWithin('client."createdAt"', period)}`;
}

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
      SELECT ${monthOf(sql`day`)} AS key, count(*) AS clients, count(*) FILTER (WHERE bookings > 0) AS booked,
        sum(bookings) AS bookings, sum(value) AS value
      FROM (${newClients(period)}) clients GROUP BY 1`;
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
