import type { Pause } from '#server/platform/outgoing.ts';
import { DAY_MS } from '#shared/days.ts';
import type { ServiceStatuses } from './integrations.ts';
import type { Performance } from './performance.ts';
import type { QueueFigures } from './queue-figures.ts';

const MAX_RESPONSE_MS = 500;
const MAX_ERROR_PERCENT = 1;
const MIN_UPTIME_PERCENT = 99;
const MAX_BACKUP_AGE_DAYS = 2;
/** It is paused by design, and runs only while someone tries it. */
const NOT_FOR_THE_DEMO = ['sending', 'uptime'];

export interface HealthCheck {
  id: string;
  /** What must hold. */
  name: string;
  /** Null with nothing to judge by, which counts neither way. */
  passed: boolean | null;
}

interface Facts {
  performance: Performance;
  queue: QueueFigures;
  backupAgeMs: number | null;
  services: ServiceStatuses;
  pause: Pause | null;
}

export function healthChecks({ performance, queue, backupAgeMs, services, pause }: Facts): HealthCheck[] {
  const { responseTime, errorRate, uptime } = performance;
  const used = Object.values(services).filter(
    (status) => status === 'working' || status === 'needs_attention',
  );
  const checks = [
    { id: 'worker', name: 'A worker is running', passed: queue.isWorkerAlive },
    { id: 'queue', name: 'The queue answers', passed: queue.waiting !== null },
    { id: 'jobs', name: 'No job is failing', passed: queue.failing === 0 },
    { id: 'sending', name: 'Sending is not paused', passed: !pause },
    {
      id: 'backup',
      name: `A backup was made in the last ${MAX_BACKUP_AGE_DAYS} days`,
      passed: backupAgeMs !== null && backupAgeMs <= MAX_BACKUP_AGE_DAYS * DAY_MS,
    },
    {
      id: 'speed',
      name: `Answers take under ${MAX_RESPONSE_MS} ms on average`,
      passed: responseTime === null ? null : responseTime < MAX_RESPONSE_MS,
    },
    {
      id: 'errors',
      name: `Under ${MAX_ERROR_PERCENT}% of requests fail`,
      passed: errorRate === null ? null : errorRate < MAX_ERROR_PERCENT,
    },
    {
      id: 'uptime',
      name: `Uptime is at least ${MIN_UPTIME_PERCENT}%`,
      passed: uptime === null ? null : uptime >= MIN_UPTIME_PERCENT,
    },
    {
      id: 'integrations',
      name: 'Every integration in use works',
      passed: used.length === 0 ? null : !used.includes('needs_attention'),
    },
  ];
  return pause?.reason === 'demo' ? checks.filter(({ id }) => !NOT_FOR_THE_DEMO.includes(id)) : checks;
}

/** Percent of the checks that could be judged. */
export function healthOf(checks: HealthCheck[]): number {
  const judged = checks.filter(({ passed }) => passed !== null);
  return Math.floor((100 * judged.filter(({ passed }) => passed).length) / judged.length);
}
