import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { LEFT_OUT, type Outcome, OUTCOMES } from '#shared/features/marketing.ts';

const { sql } = Prisma;

export const WITH_COPIES = sql`"CampaignRecipient" recipient LEFT JOIN "Email" copy ON copy.id = recipient."emailId"`;

/** Of a row of `WITH_COPIES`. It is read from the outbox each time, so the two can never disagree. */
export const OUTCOME = sql`CASE
  WHEN recipient.state <> 'handed_over' THEN recipient.state::text
  WHEN copy.status IN ('pending', 'sending') THEN 'waiting'
  WHEN copy.status IN ('sent', 'failed', 'outcome_unknown') THEN copy.status::text
  ELSE 'cancelled'
END`;

/** The outcomes add up to `total`, of which `leftOut` are never written to. */
export type Tally = Record<Outcome | 'total' | 'leftOut', number>;

/** Gives the tally of any of these campaigns. */
export async function tallyOutcomes(ctx: Context, ids: string[]): Promise<(id: string) => Tally> {
  const groups = await ctx.db.$queryRaw<{ id: string; outcome: Outcome; count: number }[]>`
    SELECT recipient."campaignId" AS id, ${OUTCOME} AS outcome, count(*)::int AS count
    FROM ${WITH_COPIES} WHERE recipient."campaignId" = ANY(${ids}::uuid[]) GROUP BY 1, 2`;

  return (id) => {
    const countOf = (outcomes: readonly Outcome[]): number =>
      groups
        .filter((group) => group.id === id && outcomes.includes(group.outcome))
        .reduce((total, { count }) => total + count, 0);
    const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, countOf([outcome])]));
    return { ...(counts as Record<Outcome, number>), total: countOf(OUTCOMES), leftOut: countOf(LEFT_OUT) };
  };
}
