import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { searchWords } from '#server/platform/search-text.ts';
import {
  FOLLOW_DAYS,
  LEFT_OUT,
  type ListRecipientsInput,
  type Outcome,
  RESPONSES,
} from '#shared/features/marketing.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { OUTCOME, WITH_COPIES } from './outcomes.ts';
import { requireCampaign } from './read-campaigns.ts';

const { sql } = Prisma;

type Response = (typeof RESPONSES)[number];

interface Results {
  replied: number;
  unsubscribed: number;
  /** Null for those who may not view clients. */
  sales: { quotes: number; bookings: number; bookedValue: number } | null;
}

interface RecipientView extends Record<Response, boolean> {
  id: string;
  clientId: string;
  name: string;
  address: string | null;
  outcome: Outcome;
  problem: string | null;
}

const FOLLOWS_COPY = sql`
  sale."clientId" = recipient."clientId" AND sale."testUserId" IS NULL
  AND sale."createdAt" >= copy."sentAt" AND sale."createdAt" < copy."sentAt" + ${FOLLOW_DAYS}::int * interval '1 day'`;
const LIVE_QUOTE = sql`sale."trashedAt" IS NULL`;
const LIVE_BOOKING = sql`sale.status <> 'cancelled'`;

const RESPONDED: Record<Response, Prisma.Sql> = {
  replied: sql`EXISTS (
    SELECT FROM "Email" reply JOIN "Event" event ON event."recordId" = reply.id::text
    WHERE reply."threadId" = copy."threadId" AND event.type = 'email.replied')`,
  unsubscribed: sql`EXISTS (
    SELECT FROM "Event" event WHERE event."clientId" = recipient."clientId"
      AND event.type = 'client.unsubscribed' AND event.data->>'emailId' = copy.id::text)`,
  quoted: sql`EXISTS (SELECT FROM "Quote" sale WHERE ${LIVE_QUOTE} AND ${FOLLOWS_COPY})`,
  booked: sql`EXISTS (SELECT FROM "Booking" sale WHERE ${LIVE_BOOKING} AND ${FOLLOWS_COPY})`,
};

export async function readResults(ctx: Context, id: string): Promise<Results> {
  await requireCampaign(ctx, id);
  const copies = sql`${WITH_COPIES} WHERE recipient."campaignId" = ${id}::uuid`;
  // Counted from the sale's side, since two recipients may since have been merged into one client.
  const followed = sql`EXISTS (SELECT FROM ${copies} AND ${FOLLOWS_COPY})`;
  const [row] = await ctx.db.$queryRaw<
    [Record<'replied' | 'unsubscribed' | 'quotes' | 'bookings', number> & { value: bigint }]
  >`
    SELECT (SELECT count(*)::int FROM ${copies} AND ${RESPONDED.replied}) AS replied,
      (SELECT count(*)::int FROM ${copies} AND ${RESPONDED.unsubscribed}) AS unsubscribed,
      (SELECT count(*)::int FROM "Quote" sale WHERE ${LIVE_QUOTE} AND ${followed}) AS quotes,
      count(*)::int AS bookings, coalesce(sum("baseTotal"), 0)::bigint AS value
    FROM "Booking" sale WHERE ${LIVE_BOOKING} AND ${followed}`;
  const { replied, unsubscribed, quotes, bookings, value } = row;
  const sales = { quotes, bookings, bookedValue: Number(value) };
  return { replied, unsubscribed, sales: can(ctx.actor, 'crm:view') ? sales : null };
}

function shown(show: ListRecipientsInput['show']): Prisma.Sql {
  if (!show) return sql`true`;
  if (show === 'left_out') return sql`recipient.state::text = ANY(${[...LEFT_OUT]}::text[])`;
  const response = RESPONSES.find((name) => name === show);
  return response ? RESPONDED[response] : sql`${OUTCOME} = ${show}`;
}

/** In the order of sending. A client in the trash keeps their row, without their details. */
export async function listRecipients(ctx: Context, input: ListRecipientsInput): Promise<Page<RecipientView>> {
  if (!can(ctx.actor, 'crm:view')) throw new AppError('NOT_ALLOWED');
  await requireCampaign(ctx, input.id);
  const conditions = [
    sql`recipient."campaignId" = ${input.id}::uuid`,
    shown(input.show),
    ...searchWords(input.search).map(({ contains }) => sql`client."searchText" LIKE ${`%${contains}%`}`),
  ];
  const matching = sql`${WITH_COPIES}
    LEFT JOIN "Client" client ON client.id = recipient."clientId" AND client."trashedAt" IS NULL
    WHERE ${Prisma.join(conditions, ' AND ')}`;
  const responses = RESPONSES.map((name) => sql`${RESPONDED[name]} AS ${Prisma.raw(name)}`);

  const rows = await ctx.db.$queryRaw<RecipientView[]>`
    SELECT recipient.position::text AS id, recipient."clientId", coalesce(client.name, 'A removed client') AS name,
      CASE WHEN client.id IS NOT NULL THEN coalesce(copy."to"[1], client.email) END AS address,
      CASE WHEN client.id IS NOT NULL THEN copy.problem END AS problem,
      ${OUTCOME} AS outcome, ${Prisma.join(responses)}
    FROM ${matching} AND recipient.position > ${Number(input.cursor ?? 0)}
    ORDER BY recipient.position LIMIT ${input.limit + 1}`;
  const [{ total }] = await ctx.db.$queryRaw<
    [{ total: number }]
  >`SELECT count(*)::int AS total FROM ${matching}`;
  const items = rows.slice(0, input.limit);
  return { items, total, nextCursor: rows.length > input.limit ? (items.at(-1)?.id ?? null) : null };
}
