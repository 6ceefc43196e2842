import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { everyMonth, madeWithin, manilaDayOf, monthOf, monthPart } from './periods.ts';
import { count, date, money, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const DAY = manilaDayOf('booking."createdAt"');
const VALUE = sql`CASE WHEN booking.status <> 'cancelled' THEN booking."baseTotal" END`;

const counted = (period: Period): Prisma.Sql =>
  sql`booking."testUserId" IS NULL AND ${madeWithin('booking."createdAt"', period)}`;

export const bookingsReport: Report = {
  title: 'Bookings',
  summary: 'Bookings made each month. A cancelled one adds no value.',
  group: 'Clients',
  needs: ['crm:view'],
  heading: 'Month',
  columns: [
    count('bookings', 'Bookings'),
    count('cancelled', 'Cancelled', SECONDARY),
    money('value', 'Value booked'),
  ],
  chart: { kind: 'bars', columns: ['value'] },
  async rows(ctx, period) {
    const months = sql`
      SELECT ${monthOf(DAY)} AS key, count(*) AS bookings,
        count(*) FILTER (WHERE booking.status = 'cancelled') AS cancelled, sum(${VALUE}) AS value
      FROM "Booking" booking WHERE ${counted(period)} GROUP BY 1`;
    return everyMonth(period, await readRows(ctx, months));
  },
  recordColumns: [
    text('number', 'Booking'),
    text('client', 'Client', SECONDARY),
    text('destination', 'Destination', SECONDARY),
    date('day', 'Made', SECONDARY),
    text('status', 'Status'),
    money('value', 'Value'),
  ],
  records: (period, row) => sql`
    SELECT booking.id::text AS id, ${DAY} AS day, 'booking' AS page, booking.id AS "pageId", booking.number,
      client.name AS client, booking.destination, initcap(booking.status::text) AS status, ${VALUE} AS value
    FROM "Booking" booking LEFT JOIN "Client" client ON client.id = booking."clientId"
    WHERE ${counted(monthPart(period, row))}`,
};
