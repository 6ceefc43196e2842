import type { Context, UserContext } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { found, wrongState } from '#server/platform/errors.ts';
import type { Campaign } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { Instant } from '#shared/days.ts';
import type { CampaignStatus, ListCampaignsInput } from '#shared/features/marketing.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';
import { type Tally, tallyOutcomes } from './outcomes.ts';

const INCLUDE = { author: PERSON_REF };

interface CampaignSummary extends Pick<Campaign, 'id' | 'name' | 'subject' | 'list' | 'status' | 'version'> {
  author: { id: string; name: string };
  sendAt: Instant | null;
  startedAt: Instant | null;
  endedAt: Instant | null;
  createdAt: Instant;
  tally: Tally;
}

export type CampaignView = CampaignSummary & Pick<Campaign, 'body' | 'isHtml' | 'problem'>;

export function visibleCampaigns({ actor }: Context): Prisma.CampaignWhereInput {
  return can(actor, 'finance:view') ? {} : { isFinancial: false };
}

function summaryOf(
  row: Prisma.CampaignGetPayload<{ include: typeof INCLUDE }>,
  tally: Tally,
): CampaignSummary {
  const { id, name, subject, list, status, version } = row;
  return {
    id,
    name,
    subject,
    list,
    status,
    version,
    author: personRef(row.author),
    sendAt: row.sendAt?.toISOString() ?? null,
    startedAt: row.startedAt?.toISOString() ?? null,
    endedAt: row.endedAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    tally,
  };
}

export async function requireCampaign(ctx: Context, id: string): Promise<Campaign> {
  return found(await ctx.db.campaign.findFirst({ where: { ...visibleCampaigns(ctx), id } }), 'campaign');
}

/** Holds it in one of these states until the transaction ends. */
export async function lockCampaign(
  ctx: Context,
  id: string,
  statuses: CampaignStatus[],
  act: string,
): Promise<Campaign> {
  await lockRows(ctx.db, 'Campaign', [id]);
  const campaign = await requireCampaign(ctx, id);
  if (!statuses.includes(campaign.status)) throw wrongState('campaign', campaign.status, act);
  return campaign;
}

export async function getCampaign(ctx: Context, id: string): Promise<CampaignView> {
  const where = { ...visibleCampaigns(ctx), id };
  const row = found(await ctx.db.campaign.findFirst({ where, include: INCLUDE }), 'campaign');
  const tallyOf = await tallyOutcomes(ctx, [id]);
  return { ...summaryOf(row, tallyOf(id)), body: row.body, isHtml: row.isHtml, problem: row.problem };
}

export async function listCampaigns(
  ctx: UserContext,
  input: ListCampaignsInput,
): Promise<Page<CampaignSummary>> {
  const page = await readPage(input, {
    sort: NEWEST_FIRST,
    where: [
      visibleCampaigns(ctx),
      { status: input.status },
      ...searchWords(input.search).map((searchText) => ({ searchText })),
    ],
    find: (query) => ctx.db.campaign.findMany({ ...query, include: INCLUDE }),
    count: (query) => ctx.db.campaign.count(query),
    view: (row) => row,
  });
  const ids = page.items.map(({ id }) => id);
  const tallyOf = await tallyOutcomes(ctx, ids);
  return { ...page, items: page.items.map((row) => summaryOf(row, tallyOf(row.id))) };
}
