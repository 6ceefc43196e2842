import { later } from '#server/platform/clock.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { GoogleEventLink } from '#server/platform/generated/client.ts';
import { DAY_MS } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { birthdaysGoOut } from './birthdays-go-out.ts';
import { BIRTHDAY_PREFIX, EVENT_PREFIX } from './google-ids.ts';
import { DAYS_BACK, type Run } from './run.ts';

const { sql } = Prisma;
const BATCH = 100;

export type Unsettled = GoogleEventLink & {
  eventVersion: number | null;
  /** False when the event is deleted for good, or is no longer this person's to have. */
  belongs: boolean;
};

/** Whether the birthday event `e` of the client `c` belongs in this calendar. */
function birthdayBelongs({ calendar, actor }: Run): Prisma.Sql {
  if (calendar.birthdays === 'none' || !can(actor, 'crm:view')) return sql`false`;
  const whose = calendar.birthdays === 'mine' ? sql`c."ownerId" = ${actor.id}::uuid` : sql`true`;
  return sql`(e."trashedAt" IS NULL AND c."trashedAt" IS NULL AND c."birthdayKey" IS NOT NULL AND ${whose})`;
}

/** The pairs that need work, with birthdays last. */
export async function unsettledLinks(ctx: Run): Promise<Unsettled[]> {
  const goOut = await birthdaysGoOut(ctx);
  // What came from this Google calendar stays in it when it is shared and then handed to a colleague.
  const belongs = sql`COALESCE(CASE WHEN e."isBirthday" THEN ${birthdayBelongs(ctx)}
    ELSE e."ownerId" = ${ctx.actor.id}::uuid OR (NOT e."isPrivate" AND l."googleId" NOT LIKE ${`${EVENT_PREFIX}%`})
    END, false)`;
  return ctx.db.$queryRaw<Unsettled[]>`
    SELECT l.*, e.version AS "eventVersion", ${belongs} AS belongs
    FROM "GoogleEventLink" l
      LEFT JOIN "CalendarEvent" e ON e.id = l."eventId"
      LEFT JOIN "Client" c ON c.id = e."clientId"
    WHERE l."calendarId" = ${ctx.calendar.id}::uuid AND (l."isStale" OR CASE WHEN ${belongs}
      THEN e.version <> l.version AND (${goOut}::boolean OR NOT e."isBirthday")
      ELSE l.agreed IS NOT NULL AND l.problem IS NULL END)
    ORDER BY e."isBirthday" IS TRUE, belongs, l."googleId"
    LIMIT ${BATCH}`;
}

async function link(ctx: Run, prefix: string, events: Prisma.Sql): Promise<number> {
  const calendarId = sql`${ctx.calendar.id}::uuid`;
  return ctx.db.$executeRaw`
    INSERT INTO "GoogleEventLink" ("calendarId", "googleId", "eventId", agreed)
    SELECT ${calendarId}, ${prefix}::text || replace(e.id::text, '-', ''), e.id, '{}'
    FROM ${events}
      AND NOT EXISTS (SELECT FROM "GoogleEventLink" l WHERE l."eventId" = e.id AND l."calendarId" = ${calendarId})
    LIMIT ${BATCH}
    FOR KEY SHARE OF e
    ON CONFLICT DO NOTHING`;
}

/** Pairs the person's events that Google lacks. What came from another of their Google accounts is not passed on. */
export function linkNewEvents(ctx: Run): Promise<number> {
  const since = later(ctx.clock, -DAYS_BACK * DAY_MS).toISOString();
  return link(
    ctx,
    EVENT_PREFIX,
    sql`"CalendarEvent" e
    WHERE e."ownerId" = ${ctx.actor.id}::uuid AND NOT e."isBirthday" AND e."trashedAt" IS NULL
      AND e.status <> 'cancelled' AND (e."lastAt" IS NULL OR e."lastAt" >= ${since}::timestamp)
      AND NOT (e."isPrivate" AND EXISTS (
        SELECT FROM "GoogleEventLink" o WHERE o."eventId" = e.id AND o."googleId" NOT LIKE ${`${EVENT_PREFIX}%`}))`,
  );
}

export async function linkNewBirthdays(ctx: Run): Promise<number> {
  if (!(await birthdaysGoOut(ctx))) return 0;
  return link(
    ctx,
    BIRTHDAY_PREFIX,
    sql`"CalendarEvent" e JOIN "Client" c ON c.id = e."clientId" WHERE e."isBirthday" AND ${birthdayBelongs(ctx)}`,
  );
}
