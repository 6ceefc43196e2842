import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { EventType } from '#server/platform/events.ts';
import type { EnquiryStage } from '#server/platform/generated/client.ts';
import { addDays, addMonths, startOfManilaDay } from '#shared/days.ts';
import { HEALTH_WEIGHTS, type HealthPart } from '#shared/features/health.ts';
import type { Among } from '../clients/client-ranges.ts';
import { getHealthSettings } from './health-settings.ts';
import { paidLinesSql } from './net-paid.ts';

/** What a client does of their own accord. An event of one of these types counts as engagement. */
export const CLIENT_ACTS: EventType[] = [
  'email.replied',
  'link.opened',
  'trip.link_opened',
  'contract.signed',
  'redemption.requested',
];

const STAGE_SCORES: Record<EnquiryStage, number> = {
  new_lead: 20,
  contacted: 30,
  qualified: 45,
  quote_sent: 60,
  negotiating: 70,
  contract_sent: 85,
  booked: 100,
  travelled: 80,
  lost: 0,
};

export interface ScoredClient {
  id: string;
  health: number;
  /** Each from 0 to 100, rounded for display. The score is made from the unrounded parts. */
  parts: Record<HealthPart, number>;
  daysSinceContact: number | null;
  bookings: number;
  netPaid: bigint;
  stage: EnquiryStage | null;
  acts: number;
}

const { sql } = Prisma;

/** Each table is read once and the rows are grouped. There is no join for stale statistics to make slow. */
function factsSql(ctx: Context, clients: Among): Prisma.Sql {
  const day = today(ctx.clock);
  const theirs = clients(sql`"clientId"`);
  return sql`
    SELECT id, max(health) AS "storedHealth", max("netPaid") AS "storedNetPaid", bool_or(trashed) AS trashed,
      ceil(extract(epoch FROM ${startOfManilaDay(day)}::timestamp - max("lastContactAt")) / 86400)::int
        AS "daysSinceContact",
      count(booking)::int AS bookings, coalesce(sum(paid), 0)::bigint AS "netPaid", max(stage) AS stage,
      count(act)::int AS acts
    FROM (
      SELECT id, health, "netPaid", "trashedAt" IS NOT NULL AS trashed, "lastContactAt",
        NULL::int AS booking, NULL::bigint AS paid, NULL::text AS stage, NULL::int AS act
      FROM "Client" WHERE ${clients(sql`id`)}
      UNION ALL SELECT "clientId", NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL FROM "Booking"
        WHERE ${theirs} AND status <> 'cancelled' AND "testUserId" IS NULL
          AND "createdAt" >= ${startOfManilaDay(addMonths(day, -24))}
      UNION ALL SELECT "clientId", NULL, NULL, NULL, NULL, NULL, paid, NULL, NULL FROM (${paidLinesSql(clients)}) lines
      UNION ALL (SELECT DISTINCT ON ("clientId") "clientId", NULL, NULL, NULL, NULL, NULL, NULL, stage::text, NULL
        FROM "Enquiry" WHERE ${theirs} AND "trashedAt" IS NULL ORDER BY "clientId", "createdAt" DESC, id DESC)
      UNION ALL SELECT "clientId", NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1 FROM "Event"
        WHERE ${theirs} AND type = ANY(${CLIENT_ACTS}::text[]) AND "testUserId" IS NULL
          AND "occurredAt" >= ${startOfManilaDay(addDays(day, -90))}
    ) signs GROUP BY id`;
}

/** Each part as so much out of so much, so that dividing comes last and an exact half rounds up. */
function fractions(target: number): Record<HealthPart, [earned: Prisma.Sql, outOf: number]> {
  return {
    contact: [sql`180 - coalesce("daysSinceContact", 180)`, 150],
    bookings: [sql`CASE bookings WHEN 0 THEN 0 ELSE bookings + 1 END`, 4],
    value: [sql`"netPaid"`, target],
    stage: [sql`coalesce((${JSON.stringify(STAGE_SCORES)}::jsonb ->> stage)::int, 0)`, 100],
    engagement: [sql`acts`, 4],
  };
}

/** The one definition of health: a query that gives a `ScoredClient` for each of these clients. */
export async function scoreSql(ctx: Context, clients: Among): Promise<Prisma.Sql> {
  const parts = fractions((await getHealthSettings(ctx)).lifetimeValueTarget);
  const names = Object.keys(parts) as HealthPart[];
  const scaled = (part: HealthPart, full: number): Prisma.Sql => {
    const [earned, outOf] = parts[part];
    return sql`${full}::numeric * least(greatest(${earned}, 0), ${outOf}::bigint) / ${outOf}::bigint`;
  };
  const points = names.map((part) => scaled(part, HEALTH_WEIGHTS[part]));
  const shown = names.map((part) => sql`${part}::text, round(${scaled(part, 100)})`);

  // OFFSET 0 keeps each fact from being worked out again wherever it is used.
  return sql`
    SELECT *, round(${Prisma.join(points, ' + ')})::int AS health,
      jsonb_build_object(${Prisma.join(shown)}) AS parts
    FROM (${factsSql(ctx, clients)} OFFSET 0) facts`;
}
