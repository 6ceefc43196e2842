import { createHash } from 'node:crypto';
import type { Likeness } from '#shared/features/imports.ts';
import { DUPLICATE_RULES } from '#shared/features/merge.ts';
import { fold } from '#shared/text.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { alikeBy, KEY_COLUMNS } from '../clients/duplicate-rules.ts';
import type { ImportedClient } from './reading/read-row.ts';
import type { Judged } from './store.ts';

export const BATCH_SIZE = 250;

// Strongest first.
const ORDER: Likeness[] = ['before', 'repeat', ...DUPLICATE_RULES.map(({ id }) => id)];
const SKIPPED = [
  'before',
  'repeat',
  ...DUPLICATE_RULES.flatMap(({ id, level }) => (level === 'certain' ? id : [])),
];

interface Keys {
  hash: string;
  name: string;
  email: string | null;
  phone: string | null;
  birthday: string | null;
}

function keysOf({ name, email, phone, birthday, company, address, tags, note }: ImportedClient): Keys {
  // The order of a note's lines follows the order of the columns, which says nothing about the client.
  const values = [
    fold(name),
    email,
    phone,
    birthday,
    company,
    address,
    tags.toSorted(),
    note?.split('\n').sort(),
  ];
  const hash = createHash('sha256').update(JSON.stringify(values)).digest('base64url');
  return { hash, name: fold(name), email, phone, birthday };
}

function inFileKeys(keys: Keys): Partial<Record<Likeness, string | null>> {
  const found: Partial<Record<Likeness, string>> = { repeat: keys.hash };
  for (const { id, same } of DUPLICATE_RULES) {
    const values = same.map((key) => keys[key]);
    if (values.every(Boolean)) found[id] = [id, ...values].join('\n');
  }
  return found;
}

// Testing for a missing value first spares the index a visit.
const STORED_MATCHES = DUPLICATE_RULES.map((rule) => {
  const given = rule.same.map((key) => `k."${KEY_COLUMNS[key]}" IS NOT NULL`).join(' AND ');
  return Prisma.sql`(SELECT id FROM live WHERE ${Prisma.raw(given)} AND ${alikeBy(rule, 'live', 'k')} LIMIT 1)
    AS ${Prisma.raw(`"${rule.id}"`)}`;
});

type Stored = Partial<Record<Likeness, string | null>>;

function storedMatches(ctx: Context, keys: Keys[]): Promise<Stored[]> {
  return inTransaction(ctx, async ({ db }) => {
    // An import outgrows the table's statistics, and the planner would go on scanning it once for every row.
    await db.$executeRaw`SET LOCAL enable_seqscan = off`;
    return db.$queryRaw<Stored[]>`
      -- Written as IS NULL, this would let it scan the whole index of visible clients instead.
      WITH live AS NOT MATERIALIZED (SELECT * FROM "Client" WHERE num_nulls("trashedAt") = 1)
      SELECT
        (SELECT "clientId" FROM "ImportRow" WHERE hash = k.hash) AS before,
        ${Prisma.join(STORED_MATCHES)}
      FROM ROWS FROM (
        json_to_recordset(${JSON.stringify(keys)}::json) AS (hash text, name text, email text, phone text, birthday text)
      ) WITH ORDINALITY AS k (hash, "sortName", email, phone, birthday, position)
      ORDER BY k.position`;
  });
}

/**
 * Compares a batch with the stored clients and with the rows before it. `seen` remembers the rows
 * that are to be imported, for as long as they are not stored.
 */
export async function matchClients<Client extends ImportedClient>(
  ctx: Context,
  clients: Client[],
  seen: Map<string, Client>,
): Promise<Judged<Client>[]> {
  const keyed = clients.map((client) => ({ client, keys: keysOf(client) }));
  const stored = await storedMatches(
    ctx,
    keyed.map(({ keys }) => keys),
  );

  return keyed.map(({ client, keys }, index) => {
    const inFile = inFileKeys(keys);
    const candidates = ORDER.map((likeness) => ({
      likeness,
      storedId: stored[index]?.[likeness] ?? undefined,
      earlier: seen.get(inFile[likeness] ?? ''),
    }));
    const match = candidates.find(({ storedId, earlier }) => storedId ?? earlier) ?? null;
    const skip = match !== null && SKIPPED.includes(match.likeness);
    if (!skip) for (const key of Object.values(inFile)) if (key && !seen.has(key)) seen.set(key, client);
    return { item: client, hash: keys.hash, match, skip };
  });
}
