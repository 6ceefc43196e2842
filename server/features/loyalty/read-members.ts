import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import { addDays, dateToDay, type Day, dayToDate, manilaDay } from '#shared/days.ts';
import { type ListMembersInput, type Tier, TIERS } from '#shared/features/loyalty.ts';
import type { Page } from '#shared/lists.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import type { ClientRef } from '../clients/client-view.ts';
import { OF_TRASHED_CLIENT, requireClient } from '../clients/read-clients.ts';
import { type Account, ACCOUNT_INCLUDE } from './account.ts';
import { readProgramme } from './programme.ts';
import { standingOf, threshold } from './tiers.ts';

const SORTS: Record<ListMembersInput['sort'], Sort<'createdAt' | 'balance'>> = {
  joined: NEWEST_FIRST,
  balance: { field: 'balance', type: 'number', order: 'desc' },
};

export interface MemberSummary {
  id: string;
  number: string;
  client: ClientRef;
  balance: number;
  tier: Tier;
  joinedOn: Day;
}

export interface MemberView extends MemberSummary {
  /** Taken off the balance by requests that wait for approval. */
  held: number;
  multiplier: string;
  /** Earned from payments in the last `tierMonths`, net of refunds. */
  tierMiles: number;
  tierMonths: number;
  nextTier: { tier: Tier; from: number; toGo: number } | null;
  /** Where the tier will have fallen by the end of the notice period, with no new payment. */
  falling: { tier: Tier; by: Day } | null;
  /** The next miles to expire. `soon` is within the notice period. */
  expiring: { on: Day; miles: number; soon: boolean }[];
}

const NOT_MERGED = { mergedIntoId: null };

export function visibleMembers(): Prisma.MemberWhereInput {
  return { ...NOT_MERGED, NOT: OF_TRASHED_CLIENT };
}

function memberSummary({ id, number, client, balance, tier, createdAt }: Account): MemberSummary {
  return {
    id,
    number,
    balance,
    tier,
    client: { id: client.id, name: client.name },
    joinedOn: manilaDay(createdAt),
  };
}

/** The id of an account that was merged away leads to the one that was kept. */
export async function requireMember(ctx: Context, id: string): Promise<Account> {
  const named = await ctx.db.member.findUnique({ where: { id }, select: { mergedIntoId: true } });
  const where = { ...visibleMembers(), id: named?.mergedIntoId ?? id };
  return found(await ctx.db.member.findFirst({ where, include: ACCOUNT_INCLUDE }), 'member');
}

async function memberView(ctx: Context, account: Account): Promise<MemberView> {
  const { id: memberId, tier } = account;
  const [programme, day] = [await readProgramme(ctx), today(ctx.clock)];
  const horizon = addDays(day, programme.noticeDays);
  const { miles: tierMiles } = await standingOf(ctx, programme, memberId, day);
  const later = await standingOf(ctx, programme, memberId, horizon);
  const next = TIERS[TIERS.indexOf(tier) + 1];
  const from = threshold(programme, next ?? tier);
  const { _sum: held } = await ctx.db.redemption.aggregate({
    where: { memberId, status: 'pending_approval' },
    _sum: { miles: true },
  });
  const lots = await ctx.db.mileLot.groupBy({
    by: ['expiresOn'],
    where: { memberId, remaining: { gt: 0 } },
    _sum: { remaining: true },
    orderBy: { expiresOn: 'asc' },
    take: programme.noticeDays + 1,
  });

  return {
    ...memberSummary(account),
    tierMiles,
    held: held.miles ?? 0,
    multiplier: programme[`${tier}Multiplier`],
    tierMonths: programme.tierMonths,
    nextTier: next ? { from, tier: next, toGo: Math.max(0, from - tierMiles) } : null,
    falling: TIERS.indexOf(later.tier) < TIERS.indexOf(tier) ? { tier: later.tier, by: horizon } : null,
    expiring: lots
      .map(({ expiresOn, _sum }) => ({
        on: dateToDay(expiresOn),
        miles: _sum.remaining ?? 0,
        soon: expiresOn <= dayToDate(horizon),
      }))
      .filter(({ soon }, at) => soon || at === 0),
  };
}

export async function getMember(ctx: Context, id: string): Promise<MemberView> {
  return memberView(ctx, await requireMember(ctx, id));
}

/** Null for a client who is not a member. */
export async function membershipOf(ctx: Context, clientId: string): Promise<MemberView | null> {
  await requireClient(ctx, clientId);
  const where = { ...visibleMembers(), clientId };
  const account = await ctx.db.member.findFirst({ where, include: ACCOUNT_INCLUDE });
  return account && memberView(ctx, account);
}

export async function listMembers(ctx: Context, input: ListMembersInput): Promise<Page<MemberSummary>> {
  const where: Prisma.MemberWhereInput[] = [
    NOT_MERGED,
    { tier: input.tier },
    ...(await lookUpRecords(ctx, 'Member', input.search)),
  ];
  return readPage(input, {
    sort: SORTS[input.sort],
    where,
    hidden: [OF_TRASHED_CLIENT],
    find: (query) => ctx.db.member.findMany({ ...query, include: ACCOUNT_INCLUDE }),
    count: (query) => ctx.db.member.count(query),
    view: memberSummary,
  });
}
