import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { DAY_MS, type Instant } from '#shared/days.ts';
import { FEATURE_NAMES, type FeatureName, USAGE_DAYS } from '#shared/features/admin.ts';
import { PLANS } from '#shared/features/knowledge.ts';
import { serviceStatuses, type ServiceStatuses } from './integrations.ts';
import { FEATURES, isActive, type Part, PARTS } from './parts.ts';
import { isWithin, type Performance, readPerformance } from './performance.ts';

export interface FeatureStatus {
  name: FeatureName;
  title: string;
  description: string;
  status: 'active' | 'needs_set_up' | 'needs_attention';
  /** Percent: its built parts, of those and its planned ones. */
  implementation: number;
  built: string[];
  planned: string[];
  /** When a person last changed something in it. */
  lastUpdated: Instant | null;
  dependencies: FeatureName[];
  userCount: number;
  performance: Performance;
}

interface Use {
  userId: string;
  at: Date;
}

/** Each person's latest event for each type of record: one step down an index, however long the log is. */
function latestEvents({ db }: Context): Promise<(Use & { recordType: string })[]> {
  const types = Object.values(FEATURES).flatMap(({ recordTypes }) => recordTypes);
  return db.$queryRaw`
    SELECT u.id AS "userId", t.name AS "recordType", latest."occurredAt" AS at
    FROM "User" u CROSS JOIN unnest(${types}::text[]) AS t (name)
    CROSS JOIN LATERAL (
      SELECT "occurredAt" FROM "Event"
      WHERE "actorId" = u.id AND "recordType" = t.name AND "testUserId" IS NULL
      ORDER BY "occurredAt" DESC LIMIT 1
    ) latest`;
}

function statusOf(parts: Part[], services: ServiceStatuses): FeatureStatus['status'] {
  if (parts.some(({ needs }) => needs && services[needs] === 'needs_attention')) return 'needs_attention';
  return parts.some((part) => isActive(part, services)) ? 'active' : 'needs_set_up';
}

export async function featureStatuses(ctx: Context): Promise<FeatureStatus[]> {
  const services = await serviceStatuses(ctx);
  const performanceOf = await readPerformance(ctx);
  const events = await latestEvents(ctx);
  const since = later(ctx.clock, -USAGE_DAYS * DAY_MS);
  const grants = await ctx.db.googleGrant.findMany({
    where: { sealedRefreshToken: { not: null }, user: { deactivatedAt: null } },
    select: { userId: true, connectedAt: true },
  });
  const askers = await ctx.db.assistantTurn.groupBy({ by: 'userId', _max: { createdAt: true } });
  const otherUses: Partial<Record<FeatureName, Use[]>> = {
    'google-integrations': grants.map(({ userId, connectedAt }) => ({ userId, at: connectedAt })),
    'ai-assistant': askers.flatMap(({ userId, _max }) =>
      _max.createdAt ? { userId, at: _max.createdAt } : [],
    ),
  };

  return FEATURE_NAMES.map((name) => {
    const { title, description, dependencies, areas, recordTypes, plans } = FEATURES[name];
    const parts = PARTS.filter(({ of }) => of === name);
    const planned = PLANS.filter(({ id }) => plans.includes(id)).map((plan) => plan.title);
    // Google works in the background, so whoever is connected is using it.
    const isStanding = name === 'google-integrations';
    const uses = otherUses[name] ?? events.filter(({ recordType }) => recordTypes.includes(recordType));
    const users = uses.filter(({ at }) => isStanding || at >= since).map(({ userId }) => userId);
    return {
      name,
      title,
      description,
      status: statusOf(parts, services),
      implementation: Math.floor((100 * parts.length) / (parts.length + planned.length)),
      built: parts.map((part) => part.name),
      planned,
      lastUpdated:
        uses
          .map(({ at }) => at.toISOString())
          .toSorted()
          .at(-1) ?? null,
      dependencies,
      userCount: new Set(users).size,
      performance: performanceOf((area) => isWithin(area, areas)),
    };
  });
}
