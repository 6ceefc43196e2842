import * as z from 'zod';
import { type Context, testFlag } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import { searchWords } from '#server/platform/search-text.ts';
import {
  DEADLINE_KINDS,
  kindsSeenBy,
  type ListDeadlinesInput,
  URGENCIES,
} from '#shared/features/deadlines.ts';
import { id } from '#shared/fields.ts';
import type { Page } from '#shared/lists.ts';
import { fullName } from '#shared/text.ts';
import { type Deadline, deadlineView } from './deadline-view.ts';
import { type OpenDeadline, openDeadlines } from './open-deadlines.ts';

interface Row extends OpenDeadline {
  rank: number;
  total: number;
  client: string | null;
  booking: string | null;
  owner: Parameters<typeof fullName>[0] | null;
}

const ORDER = Prisma.raw('d.rank, d."dueAt", d.kind, d."recordId"');
const position = z.tuple([
  z.int().min(1).max(URGENCIES.length),
  z.iso.datetime().regex(/^[12]/),
  z.enum(DEADLINE_KINDS),
  id,
]);

function rowsAfter(cursor: string): Prisma.Sql {
  try {
    const [rank, dueAt, kind, recordId] = position.parse(
      JSON.parse(Buffer.from(cursor, 'base64url').toString()),
    );
    return Prisma.sql`(${ORDER}) > (${rank}::int, ${dueAt}::timestamp, ${kind}::text, ${recordId}::uuid)`;
  } catch {
    throw invalidField('cursor', 'It does not belong to this list. Start again from the first page.');
  }
}

const cursorAt = ({ rank, dueAt, kind, recordId }: Row): string =>
  Buffer.from(JSON.stringify([rank, dueAt, kind, recordId])).toString('base64url');

function matching(ctx: Context, { ownerId, urgency, search }: ListDeadlinesInput): Prisma.Sql[] {
  return [
    // The planner would take IS NOT DISTINCT FROM to match almost nothing.
    ctx.actor.testMode
      ? Prisma.sql`d."testUserId" = ${testFlag(ctx)}::uuid`
      : Prisma.sql`d."testUserId" IS NULL`,
    ...(ownerId ? [Prisma.sql`d."ownerId" = ${ownerId}::uuid`] : []),
    ...(urgency ? [Prisma.sql`d.urgency = ${urgency}`] : []),
    ...searchWords(search).map(
      ({ contains }) => Prisma.sql`concat_ws(' ', d.subject,
        (SELECT "searchText" FROM "Traveller" WHERE id = (SELECT "travellerId" FROM "BookingTraveller" WHERE id = d."recordId")),
        (SELECT "searchText" FROM "Client" WHERE id = d."clientId"),
        (SELECT "searchText" FROM "Booking" WHERE id = d."bookingId")) ILIKE ${`%${contains}%`}`,
    ),
  ];
}

/** The most urgent first. `also` is a further condition on the deadline `d`. */
export async function listDeadlines(
  ctx: Context,
  input: ListDeadlinesInput,
  also = Prisma.sql`true`,
): Promise<Page<Deadline>> {
  const kinds = kindsSeenBy(ctx.actor).filter((kind) => kind === (input.kind ?? kind));
  if (kinds.length === 0) return { items: [], total: 0, nextCursor: null };

  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT d.*, c.name AS client, b.number AS booking, (
      SELECT json_build_object('firstName', "firstName", 'lastName', "lastName", 'email', email)
      FROM "User" WHERE id = d."ownerId") AS owner
    FROM (
      SELECT * FROM (
        SELECT *, array_position(${[...URGENCIES]}::text[], urgency) AS rank, (count(*) OVER ())::int AS total
        FROM (${openDeadlines(ctx, kinds)}) d
        WHERE ${Prisma.join(matching(ctx, input), ' AND ')} AND (${also})
      ) d
      WHERE ${input.cursor ? rowsAfter(input.cursor) : Prisma.sql`true`}
      ORDER BY ${ORDER} LIMIT ${input.limit + 1}
    ) d LEFT JOIN "Client" c ON c.id = d."clientId" LEFT JOIN "Booking" b ON b.id = d."bookingId"
    ORDER BY ${ORDER}`;

  const last = rows.length > input.limit ? rows[input.limit - 1] : undefined;
  return {
    items: rows.slice(0, input.limit).map((row) =>
      deadlineView(row, {
        client: row.client,
        booking: row.booking,
        owner: row.owner && fullName(row.owner),
      }),
    ),
    total: rows[0]?.total ?? 0,
    nextCursor: last ? cursorAt(last) : null,
  };
}
