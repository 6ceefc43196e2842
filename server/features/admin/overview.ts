import type { Context } from '#server/platform/context.ts';
import { readPause } from '#server/platform/outgoing.ts';
import { countRows } from '#server/platform/tallies.ts';
import type { Instant } from '#shared/days.ts';
import { PLANS } from '#shared/features/knowledge.ts';
import { lastBackup } from '../backups/last-backup.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { type HealthCheck, healthChecks, healthOf } from './health-checks.ts';
import { serviceStatuses, type ServiceStatuses } from './integrations.ts';
import { FEATURES, isActive, PARTS } from './parts.ts';
import { isWithin, type Performance, readPerformance } from './performance.ts';
import { type QueueFigures, queueFigures } from './queue-figures.ts';

export interface SystemOverview {
  /** Built and planned. */
  totalFeatures: number;
  /** Built, and set up if they need it. */
  activeFeatures: number;
  plannedFeatures: number;
  /** The names of those that are built and wait to be set up. */
  awaitingSetUp: string[];
  totalUsers: number;
  totalClients: number;
  systemHealth: number;
  checks: HealthCheck[];
  performance: Performance;
  queue: QueueFigures;
  lastBackupAt: Instant | null;
  integrations: ServiceStatuses;
}

/** Figures only: a developer reads it too. */
export async function systemOverview(ctx: Context): Promise<SystemOverview> {
  const services = await serviceStatuses(ctx);
  const performanceOf = await readPerformance(ctx);
  const performance = {
    ...performanceOf(() => true),
    // The assistant's time is mostly its model's.
    responseTime: performanceOf((area) => !isWithin(area, FEATURES['ai-assistant'].areas)).responseTime,
  };
  const queue = await queueFigures(ctx);
  const lastBackupAt = (await lastBackup(ctx))?.madeAt ?? null;
  const backupAgeMs = lastBackupAt === null ? null : ctx.clock.now().getTime() - Date.parse(lastBackupAt);
  const pause = await readPause(ctx);
  const checks = healthChecks({ performance, queue, backupAgeMs, services, pause });
  const awaitingSetUp = PARTS.filter((part) => !isActive(part, services)).map(({ name }) => name);

  return {
    totalFeatures: PARTS.length + PLANS.length,
    activeFeatures: PARTS.length - awaitingSetUp.length,
    plannedFeatures: PLANS.length,
    awaitingSetUp,
    totalUsers: await ctx.db.user.count({ where: { deactivatedAt: null } }),
    totalClients: await countRows(ctx.db, 'Client', visibleClients()),
    systemHealth: healthOf(checks),
    checks,
    performance,
    queue,
    lastBackupAt,
    integrations: services,
  };
}
