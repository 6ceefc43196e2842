import type { Context } from '#server/platform/context.ts';
import { eventRow } from '#server/platform/events.ts';
import type { MileKind } from '#server/platform/generated/client.ts';
import { addMonths, type Day, dayToDate } from '#shared/days.ts';
import type { Programme } from '#shared/features/loyalty.ts';
import type { Account } from './account.ts';

export interface Entry {
  account: Account;
  kind: MileKind;
  miles: number;
  day: Day;
  paymentId?: string;
  redemptionId?: string;
  platform?: string;
  reason?: string | null;
  key?: string;
}

export interface Draw {
  lotId: string;
  miles: number;
}

/** Spends the oldest lots until what remains of them is the balance, or nothing while that is below zero. */
export function spendOldest(ctx: Context, memberIds: string[]): Promise<Draw[]> {
  return ctx.db.$queryRaw<Draw[]>`
    WITH surplus AS (
      SELECT lot.id, least(lot.remaining, sum(lot.remaining) OVER newer - greatest(member.balance, 0))::int AS miles
      FROM "MileLot" lot JOIN "Member" member ON member.id = lot."memberId"
      WHERE lot."memberId" = ANY(${memberIds}::uuid[]) AND lot.remaining > 0
      WINDOW newer AS (PARTITION BY lot."memberId" ORDER BY lot.day DESC, lot.id DESC)
    )
    UPDATE "MileLot" lot SET remaining = lot.remaining - surplus.miles
    FROM surplus WHERE surplus.id = lot.id AND surplus.miles > 0
    RETURNING lot.id AS "lotId", surplus.miles`;
}

/**
 * The one way that a balance changes, for locked accounts, one entry each. The caller has already changed any lot that
 * the miles must come from or go to; the rest come from the oldest, which it returns.
 */
export async function post(ctx: Context, entries: Entry[]): Promise<Draw[]> {
  const posted = entries.filter(({ miles }) => miles !== 0);
  if (posted.length === 0) return [];
  const memberIds = posted.map(({ account }) => account.id);
  await ctx.db.mileEntry.createMany({
    data: posted.map(({ account, day, ...entry }) => ({
      ...entry,
      memberId: account.id,
      day: dayToDate(day),
      authorId: entry.kind === 'expired' ? null : ctx.actor.id,
    })),
  });
  await ctx.db.$executeRaw`
    UPDATE "Member" SET balance = balance + change.miles
    FROM unnest(${memberIds}::uuid[], ${posted.map(({ miles }) => miles)}::int[]) AS change (id, miles)
    WHERE "Member".id = change.id`;
  // A redemption has events of its own.
  await ctx.db.event.createMany({
    data: posted
      .filter(({ redemptionId }) => !redemptionId)
      .map(({ account, kind, miles, platform, reason }) =>
        eventRow(ctx, `miles.${kind}`, account, {
          number: account.number,
          miles: kind === 'adjusted' ? miles : Math.abs(miles),
          platform,
          reason: reason ?? undefined,
        }),
      ),
  });
  return spendOldest(ctx, memberIds);
}

export async function addLots(ctx: Context, { expiryMonths }: Programme, entries: Entry[]): Promise<void> {
  await ctx.db.mileLot.createMany({
    data: entries
      .filter(({ miles }) => miles > 0)
      .map(({ account, miles, day, paymentId }) => ({
        memberId: account.id,
        paymentId,
        day: dayToDate(day),
        expiresOn: dayToDate(addMonths(day, expiryMonths)),
        remaining: miles,
      })),
  });
}

/** Posts new miles. They first repay a balance that is below zero. */
export async function grant(ctx: Context, programme: Programme, entries: Entry[]): Promise<void> {
  await addLots(ctx, programme, entries);
  await post(ctx, entries);
}

export async function expireLots(ctx: Context, accounts: Account[], day: Day): Promise<void> {
  const rows = await ctx.db.$queryRaw<{ memberId: string; miles: number }[]>`
    WITH due AS (
      SELECT id, "memberId", remaining FROM "MileLot"
      WHERE "memberId" = ANY(${accounts.map(({ id }) => id)}::uuid[]) AND remaining > 0 AND "expiresOn" <= ${day}::date
    ), emptied AS (
      UPDATE "MileLot" lot SET remaining = 0, expired = lot.expired + due.remaining FROM due WHERE due.id = lot.id
    )
    SELECT "memberId", sum(remaining)::int AS miles FROM due GROUP BY "memberId"`;
  const lost = new Map(rows.map(({ memberId, miles }) => [memberId, miles]));
  await post(
    ctx,
    accounts.map((account) => ({ account, day, kind: 'expired', miles: -(lost.get(account.id) ?? 0) })),
  );
}
