import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { addDays, dateToDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { birthdayKeys } from '../clients/birthday-keys.ts';
import { ownerOrManagersOf } from './audience.ts';
import { defineCheck, type Finding } from './check.ts';
import { endOfDay, todaySql, whenInWords } from './when.ts';

const DAYS_AHEAD = 7;
const MAX_NAMED_IN_A_DAY = 5;
const BIRTHDAY_LIST = '/crm?tab=clients&list=birthday';

interface Birthday extends Finding {
  daysAhead: number;
  /** Null in a summary, whose record is the day itself. */
  clientName: string | null;
  /** That day's birthdays which this user hears of, and the agency's. */
  own: number;
  everyone: number;
}

function comingDays(ctx: Context): Prisma.Sql[] {
  return Array.from({ length: DAYS_AHEAD + 1 }, (_, offset) => addDays(today(ctx.clock), offset)).flatMap(
    (day) => birthdayKeys(day, 0).map((key) => Prisma.sql`(${key}::int, ${day}::date)`),
  );
}

/** The day itself is a kind of its own, since it is news even though its priority is the same as the eve's. */
export const birthdays = defineCheck<Birthday>({
  kinds: ['birthday', 'birthday_today'],
  findings: async (ctx) => Prisma.sql`
    WITH coming AS (
      SELECT c.id, c.name, c."ownerId", day::timestamp AS "dueAt", "daysAhead", md5(day::text)::uuid AS "dayId",
        CASE "daysAhead" WHEN 0 THEN 'birthday_today' ELSE 'birthday' END AS kind,
        CASE WHEN "daysAhead" <= 1 THEN 'high' ELSE 'medium' END AS priority,
        (count(*) OVER (PARTITION BY day))::int AS everyone
      FROM (VALUES ${Prisma.join(comingDays(ctx))}) days (key, day) JOIN "Client" c ON c."birthdayKey" = key,
        LATERAL (SELECT day - ${todaySql(ctx)} AS "daysAhead") ahead
      WHERE c."trashedAt" IS NULL
    ), addressed AS (
      SELECT *, (count(*) OVER (PARTITION BY "userId", "dueAt"))::int AS own
      FROM coming, unnest(${await ownerOrManagersOf(ctx, '"ownerId"', 'crm:view')}) "userId"
    )
    SELECT DISTINCT kind, "dayId" AS "recordId", "userId", priority, "dueAt", "daysAhead", own, everyone,
      NULL AS "clientName"
    FROM addressed WHERE own > ${MAX_NAMED_IN_A_DAY}::int
    UNION ALL
    SELECT kind, id, "userId", priority, "dueAt", "daysAhead", own, everyone, name
    FROM addressed a WHERE own <= ${MAX_NAMED_IN_A_DAY}::int AND NOT EXISTS (SELECT FROM "NoticeMemory" m
      WHERE (m.kind, m."recordId", m."userId") = (a.kind, a."dayId", a."userId")
        AND m.priority >= a.priority::"Priority")`,
  word({ kind, priority, recordId, clientName, daysAhead, dueAt, own, everyone }) {
    const when = whenInWords(dueAt, daysAhead);
    const day = dateToDay(dueAt);
    const message = clientName
      ? `${clientName} has a birthday ${when}.`
      : `${own} clients have a birthday ${when}.`;
    const notice = { type: 'birthday', message, needs: 'crm:view', expiresAt: endOfDay(dueAt) } as const;
    // The agency's chat hears of everyone's clients, so it may need a summary where no one user does.
    const shared =
      everyone > MAX_NAMED_IN_A_DAY
        ? {
            sharedMessage: `${everyone} clients have a birthday ${when}.`,
            sharedKey: `${kind} ${day} ${priority}`,
          }
        : { sharedMessage: message };

    if (!clientName) {
      return {
        ...notice,
        ...shared,
        title: daysAhead === 0 ? 'Birthdays today' : 'Upcoming birthdays',
        actionUrl: BIRTHDAY_LIST,
        actionText: 'View clients',
        metadata: { day, count: own },
      };
    }
    return {
      ...notice,
      ...shared,
      title: daysAhead === 0 ? 'Birthday today' : 'Upcoming birthday',
      actionUrl: linkTo.client(recordId),
      actionText: 'View client',
      clientId: recordId,
      metadata: { clientId: recordId, clientName },
    };
  },
});
