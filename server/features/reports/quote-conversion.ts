import { Prisma } from '#server/platform/db/client.ts';
import type { Period } from '#shared/features/reports.ts';
import { madeWithin, manilaDayOf } from './periods.ts';
import { count, date, inRow, money, percent, readRows, type Report, SECONDARY, text } from './report.ts';

const { sql } = Prisma;

const counted = (period: Period): Prisma.Sql =>
  sql`quote."trashedAt" IS NULL AND quote."testUserId" IS NULL AND ${madeWithin('quote."createdAt"', period)}`;

const WON = sql`CASE WHEN quote.status = 'accepted' THEN quote."baseTotal" END`;

export const quoteConversion: Report = {
  title: 'Quote conversion',
  summary: 'What has become of the quotes made in the period.',
  group: 'Clients',
  needs: ['crm:view'],
  heading: 'Agent',
  columns: [
    count('quotes', 'Quotes'),
    count('open', 'Open', SECONDARY),
    count('lost', 'Declined or expired', SECONDARY),
    count('accepted', 'Accepted'),
    percent('rate', 'Conversion', { share: ['accepted', 'quotes'] }),
    money('won', 'Value won', SECONDARY),
  ],
  chart: { kind: 'ranking', columns: ['quotes', 'accepted'] },
  rows: (ctx, period) =>
    readRows(
      ctx,
      sql`
        SELECT agent.id AS key, agent."firstName" || ' ' || agent."lastName" AS label, count(*) AS quotes,
          count(*) FILTER (WHERE quote.status IN ('draft', 'pending')) AS open,
          count(*) FILTER (WHERE quote.status IN ('declined', 'expired')) AS lost,
          count(*) FILTER (WHERE quote.status = 'accepted') AS accepted, sum(${WON}) AS won
        FROM "Quote" quote JOIN "User" agent ON agent.id = quote."ownerId"
        WHERE ${counted(period)} GROUP BY agent.id ORDER BY quotes DESC, label`,
    ),
  recordColumns: [
    text('number', 'Quote'),
    text('client', 'Client', SECONDARY),
    date('day', 'Made', SECONDARY),
    text('status', 'Status'),
    money('quoted', 'Quoted', SECONDARY),
    money('won', 'Won'),
  ],
  records: (period, row) => sql`
    SELECT quote.id::text AS id, ${manilaDayOf('quote."createdAt"')} AS day, 'quote' AS page, quote.id AS "pageId",
      quote.number, client.name AS client, initcap(quote.status::text) AS status, quote."baseTotal" AS quoted, ${WON} AS won
    FROM "Quote" quote LEFT JOIN "Client" client ON client.id = quote."clientId"
    WHERE ${counted(period)} AND ${inRow(sql`quote."ownerId"`, row)}`,
};
