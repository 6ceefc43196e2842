import type { Context, UserContext } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import type { Campaign } from '#server/platform/generated/client.ts';
import { FINANCE_LISTS, type SavedFilter, savedFilter, SMART_LISTS } from '#shared/features/client-lists.ts';
import { ALL_CLIENTS, type AudienceInput, LEFT_OUT, type LeftOut } from '#shared/features/marketing.ts';
import { can } from '#shared/permissions.ts';
import { clientsFiltered } from '../client-lists/list-clients.ts';
import { readSavedLists } from '../client-lists/saved-lists.ts';
import { mayUseList } from '../client-lists/smart-lists.ts';
import { isSuppressedSql } from '../email-templates/suppression.ts';
import { requireCampaign } from './read-campaigns.ts';

const { sql } = Prisma;

const NAMED_PER_REASON = 50;

interface ChosenList {
  list: string;
  filter: SavedFilter;
  isFinancial: boolean;
}

interface Group<State> {
  state: State;
  count: number;
  /** The first few, by name. */
  clients: { id: string; name: string }[];
}

interface Audience {
  total: number;
  reached: number;
  leftOut: Group<LeftOut>[];
}

async function filterOf(ctx: UserContext, list: string): Promise<SavedFilter> {
  if (list === ALL_CLIENTS) return {};
  const smart = SMART_LISTS.find((name) => name === list);
  if (smart) return { list: smart };
  const saved = (await readSavedLists(ctx)).find(({ id }) => id === list);
  const { filter } = found(saved, 'list', 'list');
  // The worker reads the list later, and is nobody's "me".
  return filter.owner === 'me' ? { ...filter, owner: ctx.actor.id } : filter;
}

/** A campaign may keep the list that it has, even one that a colleague saved or that was since deleted. */
export async function chooseList(ctx: UserContext, list: string, campaign?: Campaign): Promise<ChosenList> {
  const filter = campaign?.list === list ? savedFilter.parse(campaign.filter) : await filterOf(ctx, list);
  if (!can(ctx.actor, 'crm:view') || (filter.list && !mayUseList(ctx, filter.list)))
    throw new AppError('NOT_ALLOWED');
  return { list, filter, isFinancial: FINANCE_LISTS.some((name) => name === filter.list) };
}

/** Why the row named `client` gets no campaign, or null. */
export const REASON_LEFT_OUT = sql`CASE
  WHEN client."trashedAt" IS NOT NULL THEN 'removed'
  WHEN client.email IS NULL THEN 'no_address'
  WHEN ${isSuppressedSql(sql`client.email`)} THEN 'suppressed'
  WHEN client."marketingConsent" <> 'opted_in' THEN 'no_opt_in'
END`;

/** Everyone on the list now, with a `state`. Of those who share an address, the longest-standing client is written to. */
async function members(ctx: Context, filter: unknown): Promise<Prisma.Sql> {
  const where = { AND: await clientsFiltered(ctx, savedFilter.parse(filter)) };
  const ids = (await ctx.db.client.findMany({ where, select: { id: true } })).map(({ id }) => id);
  return sql`
    WITH judged AS MATERIALIZED (
      SELECT id, name, "sortName", "createdAt", lower(email) AS address, ${REASON_LEFT_OUT} AS reason
      FROM "Client" client JOIN unnest(${ids}::uuid[]) listed(id) USING (id)
    )
    SELECT id, name, "sortName", coalesce(reason, CASE
      WHEN row_number() OVER (PARTITION BY address, reason ORDER BY "createdAt", id) = 1 THEN 'waiting'
      ELSE 'shared_address'
    END) AS state FROM judged`;
}

export async function readAudience(ctx: UserContext, { list, id }: AudienceInput): Promise<Audience> {
  const { filter } = await chooseList(ctx, list, id ? await requireCampaign(ctx, id) : undefined);
  const groups = await ctx.db.$queryRaw<Group<string>[]>`
    SELECT state, count(*)::int AS count,
      jsonb_agg(jsonb_build_object('id', id, 'name', name) ORDER BY place) FILTER (WHERE place <= ${NAMED_PER_REASON}) AS clients
    FROM (
      SELECT *, row_number() OVER (PARTITION BY state ORDER BY "sortName", id) AS place
      FROM (${await members(ctx, filter)}) members
    ) placed GROUP BY state`;
  return {
    total: groups.reduce((total, { count }) => total + count, 0),
    reached: groups.find(({ state }) => state === 'waiting')?.count ?? 0,
    leftOut: LEFT_OUT.flatMap((state) =>
      groups.filter((group) => group.state === state).map((group) => ({ ...group, state })),
    ),
  };
}

export async function makeRecipients(ctx: Context, { id, filter }: Campaign): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO "CampaignRecipient" ("campaignId", position, "clientId", state)
    SELECT ${id}::uuid, row_number() OVER (ORDER BY "sortName", id), id, state::"RecipientState"
    FROM (${await members(ctx, filter)}) members`;
}
