import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import type { EnquiryStage } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { type HealthBand, healthBand } from '#shared/features/health.ts';
import { can } from '#shared/permissions.ts';
import { among } from '../clients/client-ranges.ts';
import { requireClient } from '../clients/read-clients.ts';
import { type ScoredClient, scoreSql } from './score-sql.ts';

export interface HealthView {
  score: number;
  band: HealthBand;
  /** Each part's score out of 100, and the fact behind it. */
  parts: {
    contact: { score: number; days: number | null };
    bookings: { score: number; count: number };
    /** Absent without finance. */
    value?: { score: number; netPaid: Minor };
    stage: { score: number; stage: EnquiryStage | null };
    engagement: { score: number; acts: number };
  };
}

/** Worked out afresh, so the page never waits for the worker. */
export async function getHealth(ctx: Context, clientId: string): Promise<HealthView> {
  await requireClient(ctx, clientId);
  const [row] = await ctx.db.$queryRaw<ScoredClient[]>(await scoreSql(ctx, among([clientId])));
  const { health, parts, daysSinceContact, bookings, netPaid, stage, acts } = found(row, 'client');
  return {
    score: health,
    band: healthBand(health),
    parts: {
      contact: { score: parts.contact, days: daysSinceContact },
      bookings: { score: parts.bookings, count: bookings },
      ...(can(ctx.actor, 'finance:view') && { value: { score: parts.value, netPaid: Number(netPaid) } }),
      stage: { score: parts.stage, stage },
      engagement: { score: parts.engagement, acts },
    },
  };
}
