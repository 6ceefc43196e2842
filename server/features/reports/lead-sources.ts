import { Prisma } from '#server/platform/db/client.ts';
import { newClients, reached, stepsReached } from './clients.ts';
import { count, date, inRow, money, percent, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

/** Sources are typed by hand, so case does not tell two apart. The prefix keeps a key from being empty, or "all". */
const SOURCE = sql`'from:' || lower(coalesce(source, ''))`;

/** The commonest way of writing it. */
const SPELLING = sql`(array_agg(source ORDER BY clients DESC, source COLLATE "C")
  FILTER (WHERE step = 'added' AND source IS NOT NULL))[1]`;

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
        SELECT ${SOURCE} AS key, coalesce(${SPELLING}, 'Not recorded') AS label, ${reached('added')} AS clients,
          ${reached('enquired')} AS enquired, ${reached('quoted')} AS quoted, ${reached('booked')} AS booked,
          sum(value) AS value
        FROM (${stepsReached(period, sql`source`, ['enquired', 'quoted'])}) steps (source)
        GROUP BY 1 ORDER BY clients DESC, key`,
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
