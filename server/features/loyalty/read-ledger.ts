import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { MileKind } from '#server/platform/generated/client.ts';
import { readPage } from '#server/platform/paging.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import { type LedgerInput, type Platform, PLATFORM_LABELS } from '#shared/features/loyalty.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import type { NumberRef } from '../quotes/quote-view.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';
import { requireMember } from './read-members.ts';

const LABELS: Record<MileKind, string> = {
  earned: 'Earned from a payment',
  taken_back: 'Taken back after a refund or void',
  restored: 'Given back after a voided refund',
  welcome: 'Welcome bonus',
  birthday: 'Birthday bonus',
  social: 'Social reward',
  adjusted: 'Adjustment',
  redeemed: 'Redeemed',
  returned: 'Returned',
  expired: 'Expired',
};

export const ENTRY_INCLUDE = {
  payment: { select: { id: true, number: true } },
  redemption: { select: { rewardName: true } },
  author: PERSON_REF,
} as const;
type WholeEntry = Prisma.MileEntryGetPayload<{ include: typeof ENTRY_INCLUDE }>;

export interface EntryView {
  id: string;
  day: Day;
  kind: MileKind;
  label: string;
  miles: number;
  reason: string | null;
  author: string | null;
  /** Null without finance. */
  payment: NumberRef | null;
}

export function entryLabel({ kind, redemption, platform }: WholeEntry): string {
  const subject = redemption?.rewardName ?? (platform && PLATFORM_LABELS[platform as Platform]);
  return subject ? `${LABELS[kind]}: ${subject}` : LABELS[kind];
}

/** Newest first, with the entries of any account that was merged into this one. */
export async function readLedger(ctx: Context, input: LedgerInput): Promise<Page<EntryView>> {
  const { clientId } = await requireMember(ctx, input.memberId);
  const where: Prisma.MileEntryWhereInput[] = [{ member: { clientId } }];
  return readPage(input, {
    sort: { field: 'position', type: 'number', order: 'desc' },
    where,
    find: (query) => ctx.db.mileEntry.findMany({ ...query, include: ENTRY_INCLUDE }),
    count: (query) => ctx.db.mileEntry.count(query),
    view: (entry) => ({
      id: entry.id,
      day: dateToDay(entry.day),
      kind: entry.kind,
      label: entryLabel(entry),
      miles: entry.miles,
      reason: entry.reason,
      author: entry.author && personRef(entry.author).name,
      payment: can(ctx.actor, 'finance:view') ? entry.payment : null,
    }),
  });
}
