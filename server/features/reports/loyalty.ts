import { Prisma } from '#server/platform/db/client.ts';
import type { MileKind } from '#server/platform/generated/client.ts';
import { TIER_LABELS } from '#shared/features/loyalty.ts';
import type { Period } from '#shared/features/reports.ts';
import { readProgramme } from '../loyalty/programme.ts';
import { everyMonth, madeWithin, manilaDayOf, monthOf, monthPart, within } from './periods.ts';
import {
  count,
  date,
  inRow,
  labelled,
  money,
  percent,
  readRows,
  type Report,
  SECONDARY,
  text,
} from './report.ts';

const { sql } = Prisma;

const LOYALTY = { group: 'Loyalty', needs: ['marketing:view'] } satisfies Partial<Report>;
const CLIENT = text('name', 'Client', { needs: 'crm:view' });

// A member who is in debt after a refund does not lower what the others are owed.
const MEMBERS = sql`
  SELECT member.id::text AS id, ${manilaDayOf('member."createdAt"')} AS day, 'member' AS page, member.id AS "pageId",
    member.number, client.name, member.tier::text, greatest(member.balance, 0) AS miles
  FROM "Member" member JOIN "Client" client ON client.id = member."clientId"
  WHERE member."mergedIntoId" IS NULL AND client."trashedAt" IS NULL`;
const UNSPENT = count('miles', 'Unspent miles');

export const membersByTier: Report = {
  ...LOYALTY,
  title: 'Members by tier',
  summary: 'Members today, their unspent miles, and what those are worth at the value set for a mile.',
  asAt: true,
  todayOnly: true,
  heading: 'Tier',
  columns: [count('members', 'Members'), UNSPENT, money('value', 'Value outstanding')],
  chart: { kind: 'ranking', columns: ['members'] },
  async rows(ctx) {
    const { mileValue } = await readProgramme(ctx);
    const tiers = sql`
      SELECT tier AS key, count(*) AS members, sum(miles) AS miles, sum(miles) * ${mileValue}::bigint AS value
      FROM (${MEMBERS}) members GROUP BY tier`;
    return labelled(TIER_LABELS, await readRows(ctx, tiers));
  },
  recordColumns: [
    text('number', 'Member'),
    CLIENT,
    text('tier', 'Tier', { ...SECONDARY, words: TIER_LABELS }),
    date('day', 'Joined', SECONDARY),
    UNSPENT,
  ],
  records: (_, row) => sql`SELECT * FROM (${MEMBERS}) members WHERE ${inRow(sql`tier`, row)}`,
};

/** What undoes an entry counts in the same column, so each column is net. */
const COLUMN_OF: Record<MileKind, 'issued' | 'takenBack' | 'spent' | 'expired'> = {
  earned: 'issued',
  welcome: 'issued',
  birthday: 'issued',
  social: 'issued',
  adjusted: 'issued',
  taken_back: 'takenBack',
  restored: 'takenBack',
  redeemed: 'spent',
  returned: 'spent',
  expired: 'expired',
};
const MOVES = [
  count('issued', 'Issued'),
  count('spent', 'Spent'),
  count('expired', 'Expired'),
  count('takenBack', 'Taken back', SECONDARY),
];

function entries(period: Period): Prisma.Sql {
  const moves = MOVES.map(({ key }) => {
    const kinds = Object.entries(COLUMN_OF).flatMap(([kind, column]) => (column === key ? kind : []));
    const miles = key === 'issued' ? sql`entry.miles` : sql`-entry.miles`;
    return sql`CASE WHEN entry.kind::text = ANY(${kinds}::text[]) THEN ${miles} END AS ${Prisma.raw(`"${key}"`)}`;
  });
  return sql`
    SELECT entry.id::text AS id, entry.day, 'member' AS page, member.number, client.name, entry.kind::text,
      CASE WHEN client.id IS NOT NULL THEN coalesce(member."mergedIntoId", member.id) END AS "pageId",
      ${Prisma.join(moves)}
    FROM "MileEntry" entry JOIN "Member" member ON member.id = entry."memberId"
    LEFT JOIN "Client" client ON client.id = member."clientId" AND client."trashedAt" IS NULL
    WHERE ${within('entry.day', period)}`;
}

export const milesByMonth: Report = {
  ...LOYALTY,
  title: 'Miles by month',
  summary: 'Miles issued, spent on rewards, expired, and taken back after refunds.',
  heading: 'Month',
  columns: MOVES,
  chart: { kind: 'bars', columns: ['issued', 'spent', 'expired'] },
  async rows(ctx, period) {
    const months = sql`
      SELECT ${monthOf(sql`day`)} AS key, sum(issued) AS issued, sum(spent) AS spent, sum(expired) AS expired,
        sum("takenBack") AS "takenBack"
      FROM (${entries(period)}) entries GROUP BY 1`;
    return everyMonth(period, await readRows(ctx, months));
  },
  recordColumns: [
    text('number', 'Member'),
    { ...CLIENT, ...SECONDARY },
    date('day', 'Date', SECONDARY),
    ...MOVES,
  ],
  records: (period, row) => entries(monthPart(period, row)),
};

const SIDES = { members: 'Members', others: 'Non-members' };
const BOOKED = sql`booking.status <> 'cancelled' AND booking."testUserId" IS NULL`;
const BOOKINGS = [count('bookings', 'Bookings', SECONDARY), count('repeats', 'Repeat bookings')];

/** Each client who booked in the period. Every booking but their first ever is a repeat. */
function bookers(period: Period): Prisma.Sql {
  return sql`
    SELECT booked."clientId"::text AS id, ${manilaDayOf('booked.first')} AS day, 'client' AS page,
      booked."clientId" AS "pageId", client.name, booked.bookings,
      CASE WHEN booked."clientId" IN (SELECT "clientId" FROM "Member") THEN 'members' ELSE 'others' END AS side,
      booked.bookings - (booked.first = booked.ever)::int AS repeats
    FROM (
      SELECT "clientId", min("createdAt") AS ever, count(*) FILTER (WHERE made) AS bookings,
        min("createdAt") FILTER (WHERE made) AS first
      FROM (
        SELECT "clientId", "createdAt", ${madeWithin('booking."createdAt"', period)} AS made
        FROM "Booking" booking WHERE ${BOOKED}
      ) bookings GROUP BY "clientId"
    ) booked LEFT JOIN "Client" client ON client.id = booked."clientId"
    WHERE booked.bookings > 0
      AND NOT EXISTS (SELECT FROM "Client" WHERE id = booked."clientId" AND "trashedAt" IS NOT NULL)`;
}

export const repeatBookings: Report = {
  ...LOYALTY,
  needs: [...LOYALTY.needs, 'crm:view'],
  title: 'Repeat bookings',
  summary:
    'Of the clients who booked in the period, how many had booked before: today’s members beside the rest.',
  heading: 'Clients',
  columns: [
    count('clients', 'Booked'),
    count('returned', 'Booked again', SECONDARY),
    percent('rate', 'Share who booked again', { share: ['returned', 'clients'] }),
    ...BOOKINGS,
  ],
  chart: { kind: 'ranking', columns: ['clients', 'returned'] },
  figures: (rows) =>
    rows.map(({ key, label, values }) => ({
      label: `${label} who booked again`,
      type: 'percent',
      value: values.rate ?? null,
      row: key,
    })),
  async rows(ctx, period) {
    const sides = sql`
      SELECT side AS key, count(*) AS clients, count(*) FILTER (WHERE repeats > 0) AS returned,
        sum(bookings) AS bookings, sum(repeats) AS repeats
      FROM (${bookers(period)}) bookers GROUP BY side`;
    return labelled(SIDES, await readRows(ctx, sides));
  },
  recordColumns: [CLIENT, date('day', 'Booked'), ...BOOKINGS],
  records: (period, row) => sql`SELECT * FROM (${bookers(period)}) bookers WHERE ${inRow(sql`side`, row)}`,
};
