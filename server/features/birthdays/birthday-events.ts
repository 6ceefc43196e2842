import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { TIME_ZONE } from '#shared/days.ts';
import { type Among, clientRanges } from '../clients/client-ranges.ts';

const { sql } = Prisma;
const BATCH = 5000;

// Every series starts in 2000, which has a February 29 and tells nobody's age.
const DAY = sql`make_date(2000, c."birthdayKey" / 100, c."birthdayKey" % 100)`;
const TITLE = sql`c.name || '’s birthday'`;
const START = sql`to_char(${DAY}, 'YYYY-MM-DD"T00:00:00"')`;
const END = sql`to_char(${DAY} + 1, 'YYYY-MM-DD"T00:00:00"')`;
const RULE = sql`CASE c."birthdayKey" WHEN 229 THEN 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1' ELSE 'FREQ=YEARLY' END`;
const HAS_BIRTHDAY = sql`c."trashedAt" IS NULL AND c."birthdayKey" IS NOT NULL`;

async function syncBatch(ctx: Context, range: Among): Promise<number> {
  const now = sql`${ctx.clock.now().toISOString()}::timestamp`;
  const clients = range(sql`c.id`);
  const events = sql`e."isBirthday" AND ${range(sql`e."clientId"`)}`;

  // Trashed rather than deleted, so that a synced calendar learns of it.
  await ctx.db.$executeRaw`
    UPDATE "CalendarEvent" e SET "trashedAt" = ${now}, "updatedAt" = ${now}, version = e.version + 1
    WHERE ${events} AND e."trashedAt" IS NULL
      AND e."clientId" IN (SELECT id FROM "Client" c WHERE ${clients} AND NOT (${HAS_BIRTHDAY}))`;
  await ctx.db.$executeRaw`
    UPDATE "CalendarEvent" e
    SET title = ${TITLE}, start = ${START}, "end" = ${END}, rule = ${RULE}, "firstAt" = ${DAY} - 1,
      "trashedAt" = NULL, "updatedAt" = ${now}, version = e.version + 1
    FROM "Client" c
    WHERE c.id = e."clientId" AND ${clients} AND ${events} AND ${HAS_BIRTHDAY}
      AND (e."trashedAt" IS NOT NULL OR e.title <> ${TITLE} OR e.start <> ${START})`;
  // Search never shows these events, so they have no search text. NOT IN is hashed whatever the statistics say.
  return ctx.db.$executeRaw`
    INSERT INTO "CalendarEvent" (id, uid, "clientId", "isBirthday", "isPrivate", title, "allDay", zone, start, "end",
      rule, "firstAt", "searchText", "createdAt", "updatedAt")
    SELECT gen_random_uuid(), 'birthday-' || c.id || '@lakbay', c.id, true, true, ${TITLE}, true, ${TIME_ZONE},
      ${START}, ${END}, ${RULE}, ${DAY} - 1, '', ${now}, ${now}
    FROM "Client" c
    WHERE ${clients} AND ${HAS_BIRTHDAY} AND c.id NOT IN (SELECT e."clientId" FROM "CalendarEvent" e WHERE ${events})
    ORDER BY c.id
    ON CONFLICT DO NOTHING`;
}

/** Gives each client with a birthday one yearly event, and keeps it true. Says how many it made. */
export async function syncBirthdayEvents(ctx: Context): Promise<number> {
  let created = 0;
  for await (const range of clientRanges(ctx, BATCH)) created += await syncBatch(ctx, range);
  return created;
}
