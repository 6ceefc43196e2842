import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import type { Minor } from '#shared/currency.ts';
import { type Day, manilaDay } from '#shared/days.ts';
import type { ListRedemptionsInput, RedemptionStatus } from '#shared/features/loyalty.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { recordsMatching } from '../clients/client-search.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';
import { visibleMembers } from './read-members.ts';

const INCLUDE = {
  member: { select: { client: CLIENT_REF } },
  requestedBy: PERSON_REF,
  creditNote: { select: { number: true, invoiceId: true } },
} as const;

export const OPEN_STATUSES: RedemptionStatus[] = ['pending_approval', 'approved'];

export interface RedemptionView {
  id: string;
  memberId: string;
  client: ClientRef;
  rewardName: string;
  miles: number;
  value: Minor | null;
  status: RedemptionStatus;
  reason: string | null;
  /** Null without finance. */
  creditNote: { number: string; invoiceId: string } | null;
  requestedBy: string;
  requestedOn: Day;
}

function redemptionView(
  ctx: Context,
  row: Prisma.RedemptionGetPayload<{ include: typeof INCLUDE }>,
): RedemptionView {
  const { id, memberId, rewardName, miles, value, status, reason } = row;
  return {
    id,
    memberId,
    rewardName,
    miles,
    status,
    reason,
    client: row.member.client,
    value: value === null ? null : Number(value),
    creditNote: can(ctx.actor, 'finance:view') ? row.creditNote : null,
    requestedBy: personRef(row.requestedBy).name,
    requestedOn: manilaDay(row.createdAt),
  };
}

export async function getRedemption(ctx: Context, id: string): Promise<RedemptionView> {
  const row = await ctx.db.redemption.findFirst({
    where: { id, member: visibleMembers() },
    include: INCLUDE,
  });
  return redemptionView(ctx, found(row, 'redemption'));
}

export function listRedemptions(ctx: Context, input: ListRedemptionsInput): Promise<Page<RedemptionView>> {
  const { memberId, status } = input;
  const where: Prisma.RedemptionWhereInput[] = [
    { member: visibleMembers(), memberId, status: status === 'open' ? { in: OPEN_STATUSES } : status },
    ...recordsMatching(input.search).map((match) => ({ OR: [{ member: match }, { reward: match.OR[0] }] })),
  ];
  return readPage(input, {
    sort: NEWEST_FIRST,
    where,
    find: (query) => ctx.db.redemption.findMany({ ...query, include: INCLUDE }),
    count: (query) => ctx.db.redemption.count(query),
    view: (row) => redemptionView(ctx, row),
  });
}
