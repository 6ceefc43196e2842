import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { Currency } from '#shared/currency.ts';
import type { DeadlineKind, Urgency } from '#shared/features/deadlines.ts';
import {
  changeRequests,
  clientRefunds,
  instalments,
  supplierClaims,
  supplierPayments,
} from './money-sources.ts';
import { inDays, type Problem, type Source } from './source.ts';
import { contracts, passports, ticketing, unconfirmedLines, visas } from './travel-sources.ts';

const SOURCES: Record<DeadlineKind, Source> = {
  ticketing,
  unconfirmed_line: unconfirmedLines,
  contract: contracts,
  passport: passports,
  visa: visas,
  instalment: instalments,
  supplier_payment: supplierPayments,
  supplier_claim: supplierClaims,
  client_refund: clientRefunds,
  change_request: changeRequests,
};

const SOON_DAYS = 3;

/** A row of `openDeadlines`. Its kind and its record's id identify it for as long as it is open. */
export interface OpenDeadline {
  kind: DeadlineKind;
  recordId: string;
  problem: Problem;
  /** A ticketing limit's own time, or else the last moment of the Manila day. */
  dueAt: Date;
  urgency: Urgency;
  subject: string;
  ownerId: string | null;
  clientId: string | null;
  bookingId: string | null;
  testUserId: string | null;
  departure: Date | null;
  amount: bigint | null;
  currency: Currency | null;
}

/** Everyone's deadlines of one or more kinds, test records included, as a query to select from. */
export function openDeadlines(ctx: Context, kinds: readonly DeadlineKind[]): Prisma.Sql {
  const at = { today: today(ctx.clock) };
  const now = Prisma.sql`${ctx.clock.now().toISOString()}::timestamp`;
  const parts = kinds.map(
    (kind) => Prisma.sql`SELECT ${kind}::text AS kind, * FROM (${SOURCES[kind](at)}) s`,
  );
  // Lost seats or a missed departure come before any number of old debts.
  return Prisma.sql`
    SELECT *, CASE
      WHEN kind = 'ticketing' AND "dueAt" <= ${now} + interval '24 hours' THEN 'critical'
      WHEN departure BETWEEN ${inDays(at, 0)} AND ${inDays(at, SOON_DAYS)} THEN 'critical'
      WHEN "dueAt" < ${now} THEN 'overdue'
      WHEN "dueAt" < ${inDays(at, SOON_DAYS)} + interval '16 hours' THEN 'soon'
      ELSE 'upcoming' END AS urgency
    FROM (${Prisma.join(parts, ' UNION ALL ')}) s`;
}
