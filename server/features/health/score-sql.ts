import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { EventType } from '#server/platform/events.ts';
import type { EnquiryStage } from '#server/platform/generated/client.ts';
import { addDays, addMonths, startOfManilaDay } from '#shared/days.ts';
import { HEALTH_WEIGHTS, type HealthPart } from '#shared/features/health.ts';
import { getHealthSettings } from './health-settings.ts';
import { netPaidSql } from './net-paid.ts';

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

function factsSql(ctx: Context, clientIds: readonly string[]): Prisma.Sql {
  const day = today(ctx.clock);
  return sql`
    SELECT c.id,
      ceil(extract(epoch FROM ${startOfManilaDay(day)}::timestamp - c."lastContactAt") / 86400)::int
        AS "daysSinceContact",
      (SELECT count(*)::int FROM "Booking"
        WHERE "clientId" = c.id AND status <> 'cancelled' AND "testUserId" IS NULL
          AND "createdAt" >= ${startOfManilaDay(addMonths(day, -24))}) AS bookings,
      (${netPaidSql(sql`c.id`)}) AS "netPaid",
      (SELECT stage::text FROM "Enquiry"
        WHERE "clientId" = c.id AND "trashedAt" IS NULL ORDER BY "createdAt" DESC, id DESC LIMIT 1) AS stage,
      (SELECT count(*)::int FROM "Event"
        WHERE "clientId" = c.id AND type = ANY(${CLIENT_ACTS}::text[]) AND "testUserId" IS NULL
          AND "occurredAt" >= ${startOfManilaDay(addDays(day, -90))}) AS acts
    FROM "Client" c WHERE c.id = ANY(${clientIds}::uuid[])`;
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
export async function scoreSql(ctx: Context, clientIds: readonly string[]): Promise<Prisma.Sql> {
  const parts = fractions((await getHealthSettings(ctx)).lifetimeValueTarget);
  const names = Object.keys(parts) as HealthPart[];
  const scaled = (part: HealthPart, full: number): Prisma.Sql => {
    const [earned, outOf] = parts[part];
    return sql`${full}::numeric * least(greatest(${earned}, 0), ${outOf}::bigint) / ${outOf}::bigint`;
  };
  const points = names.map((part) => scaled(part, HEALTH_WEIGHTS[part]));
  const shown = names.map((part) => sql`${part}::text, round(${scaled(part, 100)})`);

  return sql`
    WITH facts AS MATERIALIZED (${factsSql(ctx, clientIds)})
    SELECT *, round(${Prisma.join(points, ' + ')})::int AS health,
      jsonb_build_object(${Prisma.join(shown)}) AS parts
    FROM facts`;
}
