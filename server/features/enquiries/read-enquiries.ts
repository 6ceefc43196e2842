import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Enquiry } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage, type Sort } from '#server/platform/paging.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { addDays, startOfManilaDay } from '#shared/days.ts';
import {
  type BoardInput,
  type ListEnquiriesInput,
  OPEN_STAGES,
  type Stage,
  STAGES,
} from '#shared/features/enquiries.ts';
import type { Page } from '#shared/lists.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { OF_TRASHED_CLIENT, visibleClients } from '../clients/read-clients.ts';
import {
  ENQUIRY_INCLUDE,
  ENQUIRY_SUMMARY_INCLUDE,
  enquirySummary,
  type EnquirySummary,
  enquiryView,
  type EnquiryView,
} from './enquiry-view.ts';

const SORTS: Record<ListEnquiriesInput['sort'], Sort<'createdAt' | 'movedAt'>> = {
  created: NEWEST_FIRST,
  moved: { field: 'movedAt', type: 'time', order: 'desc' },
};

function keptIn(view?: 'trash'): Prisma.EnquiryWhereInput {
  return { trashedAt: view === 'trash' ? { not: null } : null };
}

/** An enquiry leaves with its client, and comes back with them. */
export function visibleEnquiries(view?: 'trash'): Prisma.EnquiryWhereInput {
  return { ...keptIn(view), NOT: OF_TRASHED_CLIENT };
}

export async function requireEnquiry(ctx: Context, id: string, field?: string): Promise<Enquiry> {
  return found(await ctx.db.enquiry.findFirst({ where: { ...visibleEnquiries(), id } }), 'enquiry', field);
}

/** Also one in the trash, whose page offers to restore it. */
export async function getEnquiry(ctx: Context, id: string): Promise<EnquiryView> {
  const enquiry = await ctx.db.enquiry.findFirst({
    where: { id, OR: [visibleEnquiries(), visibleEnquiries('trash')] },
    include: ENQUIRY_INCLUDE,
  });
  return enquiryView(found(enquiry, 'enquiry'));
}

async function matching(
  ctx: Context,
  input: Partial<ListEnquiriesInput>,
): Promise<Prisma.EnquiryWhereInput[]> {
  const { clientId, ownerId, stage, from, to } = input;
  return [
    keptIn(input.view),
    { clientId, ownerId, stage: stage === 'open' ? { in: OPEN_STAGES } : stage },
    { createdAt: { gte: from && startOfManilaDay(from), lt: to && startOfManilaDay(addDays(to, 1)) } },
    ...(await lookUpRecords(ctx, 'Enquiry', input.search)),
  ];
}

export async function listEnquiries(ctx: Context, input: ListEnquiriesInput): Promise<Page<EnquirySummary>> {
  return readPage(input, {
    sort: SORTS[input.sort],
    where: await matching(ctx, input),
    hidden: [OF_TRASHED_CLIENT],
    find: (query) => ctx.db.enquiry.findMany({ ...query, include: ENQUIRY_SUMMARY_INCLUDE }),
    count: (query) => ctx.db.enquiry.count(query),
    view: enquirySummary,
  });
}

export interface BoardColumn {
  stage: Stage;
  count: number;
  total: Minor;
}

export async function readBoard(
  ctx: Context,
  input: BoardInput & Pick<ListEnquiriesInput, 'stage'>,
): Promise<BoardColumn[]> {
  // Over every enquiry, asking for a client in view is half the work of ruling out one in the trash.
  const where = [{ client: visibleClients() }, ...(await matching(ctx, input))];
  const [all, unquoted] = await Promise.all([
    ctx.db.enquiry.groupBy({
      by: ['stage'],
      where: { AND: where },
      _count: true,
      _sum: { quotedTotal: true },
    }),
    ctx.db.enquiry.groupBy({
      by: ['stage'],
      where: { AND: where, quotedTotal: null },
      _sum: { budget: true },
    }),
  ]);
  return STAGES.map((stage) => {
    const group = all.find((each) => each.stage === stage);
    const budgets = unquoted.find((each) => each.stage === stage)?._sum.budget;
    const total = sum([group?._sum.quotedTotal, budgets].map((amount) => Number(amount ?? 0)));
    return { stage, count: group?._count ?? 0, total };
  });
}
