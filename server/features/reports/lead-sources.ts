import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { newClients } from './clients.ts';
import { count, date, inRow, money, percent, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

/** Sources are typed by hand, so case does not tell two apart. The prefix keeps a key from being empty, or "all". */
const SOURCE = sql`'from:' || lower(coalesce(source, ''))`;

const ENQUIRERS = sql`SELECT DISTINCT "clientId" FROM "Enquiry" WHERE "trashedAt" IS NULL`;
const QUOTED = sql`SELECT DISTINCT "clientId" FROM "Quote" WHERE "trashedAt" IS NULL AND "testUserId" IS NULL`;

const leads = (period: Period): Prisma.Sql => sql`
  SELECT leads.*, enquirer."clientId" IS NOT NULL AS enquired, quote."clientId" IS NOT NULL AS quoted
  FROM (${newClients(period)}) leads
    LEFT JOIN (${ENQUIRERS}) enquirer ON enquirer."clientId" = leads."pageId"
    LEFT JOIN (${QUOTED}) quote ON quote."clientId" = leads."pageId"`;

const VALUE = money('value', 'Value booked', SECONDARY);

export const leadSources: Report = {
  title: 'Lead sources',
  summary: 'Where the clients added in the period came from, and how far they have got since.',
  group: 'Clients',
  needs: ['crm:view'],
  heading: 'Source',
  columns: [
    count('clients', 'New clients'),
    count('enquired', 'Enquired', SECONDARY),
    count('quoted', 'Quoted', SECONDARY),
    count('booked', 'Booked'),
    percent('rate', 'Conversion', { share: ['booked', 'clients'] }),
    VALUE,
  ],
  chart: { kind: 'ranking', columns: ['clients', 'booked'] },
  rows: (ctx, period) =>
    readRows(
      ctx,
      sql`
        SELECT ${SOURCE} AS key, coalesce(mode() WITHIN GROUP (ORDER BY source COLLATE "C"), 'Not recorded') AS label,
          count(*) AS clients, count(*) FILTER (WHERE enquired) AS enquired, count(*) FILTER (WHERE quoted) AS quoted,
          count(*) FILTER (WHERE bookings > 0) AS booked, sum(value) AS value
        FROM (${leads(period)}) leads GROUP BY 1 ORDER BY clients DESC, key`,
    ),
  recordColumns: [
    text('name', 'Client'),
    date('day', 'Added'),
    text('source', 'Source', SECONDARY),
    count('bookings', 'Bookings since', SECONDARY),
    VALUE,
  ],
  records: (period, row) => sql`SELECT * FROM (${newClients(period)}) leads WHERE ${inRow(SOURCE, row)}`,
};
