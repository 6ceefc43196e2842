import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { found, invalidField } from '#server/platform/errors.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { countRows } from '#server/platform/tallies.ts';
import { addDays, startOfManilaDay } from '#shared/days.ts';
import { byEntry, type ListAuditInput, NOBODY } from '#shared/features/audit.ts';
import type { Page } from '#shared/lists.ts';
import { fullName } from '#shared/text.ts';
import { type AuditEntry, entryViews } from './entry-view.ts';
import { isUuid, recordsCalled } from './records.ts';

const { sql } = Prisma;

/** A union, since each of its parts can use an index and an OR could not. */
function aboutRecord(id: string): Prisma.Sql {
  if (!isUuid(id)) return sql`"recordId" = ${id}`;
  return sql`id IN (
    SELECT id FROM "Event" WHERE "recordId" = ${id}
    UNION ALL SELECT id FROM "Event" WHERE "clientId" = ${id}::uuid
    UNION ALL SELECT id FROM "Event" WHERE "bookingId" = ${id}::uuid)`;
}

function matching(search: string): Prisma.Sql {
  const words = searchWords(search).map(({ contains }) => sql`"searchText" LIKE ${`%${contains}%`}`);
  return sql`id IN (
    SELECT id FROM "Event" WHERE "recordId" IN (${recordsCalled(search)})
    UNION ALL SELECT id FROM "Event" WHERE "clientId" IN (
      SELECT id FROM "Client" WHERE ${words.length > 0 ? Prisma.join(words, ' AND ') : sql`false`}))`;
}

function conditions({ person, type, record, from, to, search }: ListAuditInput): Prisma.Sql {
  const all = [
    sql`true`,
    person && (person === NOBODY ? sql`"actorId" IS NULL` : sql`"actorId" = ${person}::uuid`),
    type && sql`"recordType" = ${type}`,
    record && aboutRecord(record),
    search && matching(search),
    from && sql`"occurredAt" >= ${startOfManilaDay(from)}`,
    to && sql`"occurredAt" < ${startOfManilaDay(addDays(to, 1))}`,
  ];
  return Prisma.join(all.filter(Boolean), ' AND ');
}

/** The cursor is the id of the last entry read. */
async function after(ctx: Context, cursor: string, order: 'asc' | 'desc'): Promise<Prisma.Sql> {
  const isId = byEntry.safeParse({ id: cursor }).success;
  const last = isId ? await ctx.db.event.findUnique({ where: { id: BigInt(cursor) } }) : null;
  if (!last)
    throw invalidField('cursor', 'It does not belong to this list. Start again from the first page.');
  return sql`("occurredAt", id) ${Prisma.raw(order === 'asc' ? '>' : '<')} (${last.occurredAt}, ${cursor}::bigint)`;
}

async function countEntries({ db }: Context, input: ListAuditInput): Promise<number> {
  const { person, type, record, from, to, search } = input;
  if (![record, from, to, search].some(Boolean)) {
    const actorId = person === NOBODY ? null : person;
    return countRows(db, 'Event', { testUserId: null, recordType: type || undefined, actorId });
  }
  const where = conditions(input);
  // Test mode's entries are counted apart and taken away, so that both counts need only an index.
  const [row] = await db.$queryRaw<{ total: number }[]>`
    SELECT ((SELECT count(*) FROM "Event" WHERE ${where})
      - (SELECT count(*) FROM "Event" WHERE ${where} AND "testUserId" IS NOT NULL))::int AS total`;
  return row?.total ?? 0;
}

export async function listAudit(
  ctx: Context,
  input: ListAuditInput & { knownTotal?: number },
): Promise<Page<AuditEntry>> {
  const { cursor, limit, order = 'desc' } = input;
  const where = conditions(input);
  const direction = Prisma.raw(order === 'asc' ? 'ASC' : 'DESC');
  const ids = await ctx.db.$queryRaw<{ id: bigint }[]>`
    SELECT id FROM "Event" WHERE "testUserId" IS NULL AND ${where}
      AND ${cursor ? await after(ctx, cursor, order) : sql`true`}
    ORDER BY "occurredAt" ${direction}, id ${direction} LIMIT ${limit + 1}`;
  const events = await ctx.db.event.findMany({
    where: { id: { in: ids.slice(0, limit).map(({ id }) => id) } },
    orderBy: [{ occurredAt: order }, { id: order }],
  });
  const hasMore = ids.length > limit;
  const [items, total] = await Promise.all([
    entryViews(ctx, events),
    !cursor && !hasMore ? ids.length : (input.knownTotal ?? countEntries(ctx, input)),
  ]);
  return { items, total, nextCursor: hasMore ? String(events.at(-1)?.id) : null };
}

export async function getAuditEntry(ctx: Context, id: string): Promise<AuditEntry> {
  const events = await ctx.db.event.findMany({ where: { id: BigInt(id), testUserId: null } });
  return found((await entryViews(ctx, events))[0], 'audit entry');
}

/** Those who have left too, since what they did stays in the log. */
export async function auditedPeople({ db }: Context): Promise<{ id: string; name: string }[]> {
  const users = await db.user.findMany({
    select: { id: true, firstName: true, lastName: true, email: true },
  });
  return users
    .map((user) => ({ id: user.id, name: fullName(user) }))
    .toSorted((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}
