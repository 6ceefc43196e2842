import { Prisma } from '#server/platform/db/client.ts';
import { linkTo } from '#shared/links.ts';
import { EXPIRING_WITHIN_DAYS } from '../quotes/read-quotes.ts';
import { ownerOrManagersOf } from './audience.ts';
import { defineCheck, type Finding } from './check.ts';
import { endOfDay, todaySql, whenInWords } from './when.ts';

interface ExpiringQuote extends Finding {
  number: string;
  clientId: string;
  clientName: string;
  daysLeft: number;
}

export const expiringQuotes = defineCheck<ExpiringQuote>({
  kinds: ['quote'],
  findings: async (ctx) => Prisma.sql`
    SELECT 'quote' AS kind, q.id AS "recordId", "userId", q."validUntil"::timestamp AS "dueAt",
      CASE WHEN "daysLeft" <= 1 THEN 'high' ELSE 'medium' END AS priority,
      q.number, q."clientId", c.name AS "clientName", "daysLeft"
    FROM "Quote" q JOIN "Client" c ON c.id = q."clientId",
      LATERAL (SELECT q."validUntil" - ${todaySql(ctx)} AS "daysLeft") valid,
      unnest(${await ownerOrManagersOf(ctx, 'q."ownerId"', 'crm:view')}) "userId"
    WHERE q.status = 'pending' AND "daysLeft" BETWEEN 0 AND ${EXPIRING_WITHIN_DAYS}::int
      AND q."testUserId" IS NULL AND q."trashedAt" IS NULL AND c."trashedAt" IS NULL`,
  word({ recordId, number, clientId, clientName, daysLeft, dueAt }) {
    const message = `${number} for ${clientName} expires ${whenInWords(dueAt, daysLeft)}.`;
    return {
      type: 'warning',
      title: 'Quote expiring',
      message,
      sharedMessage: message,
      needs: 'crm:view',
      actionUrl: linkTo.quote(recordId),
      actionText: 'View quote',
      expiresAt: endOfDay(dueAt),
      clientId,
      metadata: { quoteId: recordId, quoteNumber: number, clientName, daysLeft },
    };
  },
});
