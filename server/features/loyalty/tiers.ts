import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { eventRow } from '#server/platform/events.ts';
import { addMonths, type Day } from '#shared/days.ts';
import { type Programme, type Tier, TIER_LABELS, TIERS } from '#shared/features/loyalty.ts';
import type { Account } from './account.ts';
import { tell } from './tell.ts';

export function threshold(programme: Programme, tier: Tier): number {
  return tier === 'explorer' ? 0 : programme[`${tier}From`];
}

export interface Standing {
  id: string;
  held: Tier;
  /** What counts towards a tier: earned from payments within the period, net of refunds. */
  miles: number;
  tier: Tier;
}

/** A query for every open account's `Standing` on a day. */
export function standings(
  { silverFrom, goldFrom, platinumFrom, tierMonths }: Programme,
  day: Day,
): Prisma.Sql {
  return Prisma.sql`
    SELECT member.id, member.tier::text AS held, counted.miles,
      CASE WHEN counted.miles >= ${platinumFrom} THEN 'platinum' WHEN counted.miles >= ${goldFrom} THEN 'gold'
        WHEN counted.miles >= ${silverFrom} THEN 'silver' ELSE 'explorer' END AS tier
    FROM "Member" member, LATERAL (
      SELECT coalesce(sum(miles - refunded), 0)::int AS miles FROM "Earning"
      WHERE "memberId" = member.id AND day > ${addMonths(day, -tierMonths)}::date
    ) counted
    WHERE member."mergedIntoId" IS NULL`;
}

export async function standingOf(
  ctx: Context,
  programme: Programme,
  id: string,
  day: Day,
): Promise<Standing> {
  const [standing] = await ctx.db.$queryRaw<
    [Standing]
  >`${standings(programme, day)} AND member.id = ${id}::uuid`;
  return standing;
}

/** Moves locked accounts to the tiers that they have on that day, up or down. */
export async function moveTiers(
  ctx: Context,
  programme: Programme,
  accounts: Account[],
  day: Day,
): Promise<void> {
  const byId = new Map(accounts.map((account) => [account.id, account]));
  const rows = await ctx.db.$queryRaw<Standing[]>`
    UPDATE "Member" SET tier = standing.tier::"Tier"
    FROM (${standings(programme, day)} AND member.id = ANY(${[...byId.keys()]}::uuid[])) standing
    WHERE "Member".id = standing.id AND standing.tier <> standing.held
    RETURNING standing.*`;
  const moved = rows.flatMap(({ id, held, tier }) => {
    const account = byId.get(id);
    return account ? [{ account, held, tier }] : [];
  });
  if (moved.length === 0) return;

  await ctx.db.event.createMany({
    data: moved.map(({ account, tier }) =>
      eventRow(ctx, 'member.tier_changed', account, { number: account.number, tier: TIER_LABELS[tier] }),
    ),
  });
  await tell(
    ctx,
    'tier_upgrade',
    moved
      .filter(({ held, tier }) => TIERS.indexOf(tier) > TIERS.indexOf(held))
      .map(({ account, tier }) => ({
        account,
        message: `${account.client.name} has reached ${TIER_LABELS[tier]}.`,
        details: { newTier: tier },
      })),
  );
}
