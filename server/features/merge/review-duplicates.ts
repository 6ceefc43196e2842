import * as z from 'zod';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import {
  DUPLICATE_RULES,
  type DuplicateLevel,
  type DuplicateRule,
  type ListDuplicatesInput,
  MAX_COUNTED_PAIRS,
  MAX_SHARERS,
} from '#shared/features/merge.ts';
import { id } from '#shared/fields.ts';
import type { Page } from '#shared/lists.ts';
import { alikeBy, KEY_COLUMNS } from '../clients/duplicate-rules.ts';
import { requireClient } from '../clients/read-clients.ts';
import { CARD_SELECT, clientCard, type ClientCard, type Likeness } from './look-alikes.ts';

type Ids = [string, string];

export interface DuplicatePair extends Likeness {
  id: string;
  /** The one who was added first comes first. */
  clients: [ClientCard, ClientCard];
}

/** A first sieve, which most clients fail. An email or a phone that repeats is found from its index alone. */
function mayRepeat({ same }: DuplicateRule): Prisma.Sql {
  const indexed = same.filter((key) => key === 'email' || key === 'phone');
  const keys = (indexed.length > 0 ? indexed : same).map((key) => Prisma.raw(`"${KEY_COLUMNS[key]}"`));
  return Prisma.sql`${keys[0]} = ANY(ARRAY(
    SELECT ${keys[0]} FROM "Client" WHERE ${Prisma.join(keys, ' IS NOT NULL AND ')} IS NOT NULL
    GROUP BY ${Prisma.join(keys)} HAVING count(*) > 1))`;
}

/**
 * Each client is paired with one earlier look-alike only, so a group of n gives n - 1 pairs. The next comes up once
 * that pair is settled. Partners are looked up by index, and only until the page is full.
 */
function pairsBy(rule: DuplicateRule, limit: number, after?: Ids): Prisma.Sql {
  const keys = rule.same.map((key) => `"${KEY_COLUMNS[key]}"`);
  const columns = Prisma.raw(keys.join(', '));
  const stronger = DUPLICATE_RULES.slice(0, DUPLICATE_RULES.indexOf(rule));
  const start = Prisma.sql`(SELECT "sortName" FROM "Client" WHERE id = ${after?.[0]}::uuid), ${after?.[0]}::uuid`;

  return Prisma.sql`(
    SELECT later."sortName", later.id AS "laterId", partner.id AS "earlierId", ${rule.id}::text AS rule
    FROM (
      SELECT * FROM (
        SELECT id, "sortName", email, phone, birthday, count(*) OVER (PARTITION BY ${columns}) AS sharers
        FROM "Client" WHERE "trashedAt" IS NULL AND (${columns}) IS NOT NULL AND ${mayRepeat(rule)}
      ) sieved
      WHERE sharers > 1 ${rule.level === 'possible' ? Prisma.sql`AND sharers <= ${MAX_SHARERS}` : Prisma.empty}
        ${after ? Prisma.sql`AND ("sortName", id) >= (${start})` : Prisma.empty}
      ORDER BY "sortName", id OFFSET 0
    ) later
    CROSS JOIN LATERAL (
      SELECT id FROM (
        SELECT * FROM "Client" same WHERE ${alikeBy(rule, 'same', 'later')} AND id < later.id
        ORDER BY "sortName", id OFFSET 0
      ) earlier
      WHERE "trashedAt" IS NULL
        AND (${Prisma.join([Prisma.sql`false`, ...stronger.map((each) => alikeBy(each, 'earlier', 'later'))], ' OR ')}) IS NOT TRUE
        AND NOT EXISTS (SELECT FROM "NotDuplicate" WHERE "firstId" = earlier.id AND "secondId" = later.id)
      LIMIT 1
    ) partner
    ${after ? Prisma.sql`WHERE later.id <> ${after[0]}::uuid OR partner.id > ${after[1]}::uuid` : Prisma.empty}
    ORDER BY later."sortName", later.id LIMIT ${limit})`;
}

interface PairRow {
  laterId: string;
  earlierId: string;
  rule: string;
}

function readPairs({ db }: Context, level: DuplicateLevel, limit: number, after?: Ids): Promise<PairRow[]> {
  const rules = DUPLICATE_RULES.filter((rule) => rule.level === level);
  const pairs = rules.map((rule) => pairsBy(rule, limit, after));
  return db.$queryRaw`
    SELECT "laterId", "earlierId", rule FROM (${Prisma.join(pairs, ' UNION ALL ')}) pairs
    ORDER BY "sortName", "laterId", "earlierId" LIMIT ${limit}`;
}

function readCursor(cursor: string): Ids {
  const ids = z.tuple([id, id]).safeParse(cursor.split('.'));
  if (ids.success) return ids.data;
  throw invalidField('cursor', 'It does not belong to this list. Start again from the first page.');
}

export async function listDuplicates(
  ctx: Context,
  { level, limit, cursor }: ListDuplicatesInput,
): Promise<Omit<Page<DuplicatePair>, 'total'>> {
  const rows = await readPairs(ctx, level, limit + 1, cursor ? readCursor(cursor) : undefined);
  const clients = await ctx.db.client.findMany({
    where: { id: { in: rows.flatMap(({ laterId, earlierId }) => [laterId, earlierId]) } },
    select: CARD_SELECT,
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  const items = rows.slice(0, limit).map(({ laterId, earlierId, rule }): DuplicatePair => {
    const { same } = found(
      DUPLICATE_RULES.find(({ id }) => id === rule),
      'rule',
    );
    const pair = clients.filter(({ id }) => id === laterId || id === earlierId).map(clientCard);
    return { id: `${laterId}.${earlierId}`, level, same, clients: pair as DuplicatePair['clients'] };
  });
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}

/** Pairs at each level, up to `MAX_COUNTED_PAIRS`. */
export async function countDuplicates(ctx: Context): Promise<Record<DuplicateLevel, number>> {
  const count = async (level: DuplicateLevel): Promise<number> =>
    (await readPairs(ctx, level, MAX_COUNTED_PAIRS)).length;
  const [certain, likely, possible] = await Promise.all([
    count('certain'),
    count('likely'),
    count('possible'),
  ]);
  return { certain, likely, possible };
}

/** Remembers that two clients are different people, or takes that back. */
export function judgePair(ctx: Context, ids: Ids, verdict: 'told_apart' | 'reopened'): Promise<void> {
  const [firstId, secondId] = ids.toSorted() as Ids;
  return inTransaction(ctx, async (ctx) => {
    for (const each of ids) await requireClient(ctx, each);
    const pair = { firstId, secondId };
    const { count } = await (verdict === 'told_apart'
      ? ctx.db.notDuplicate.createMany({ data: pair, skipDuplicates: true })
      : ctx.db.notDuplicate.deleteMany({ where: pair }));
    // It names no client, since judging a pair is no work on either: an import's Undo still takes them.
    if (count > 0) await recordEvent(ctx, `duplicate.${verdict}`, { id: firstId }, { otherId: secondId });
  });
}
