import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { AutomationRule, RuleFiring } from '#server/platform/generated/client.ts';
import type { Currency } from '#shared/currency.ts';
import { addDays, type Day, manilaDay } from '#shared/days.ts';
import { DAYS_AHEAD, RULES } from '#shared/features/automation.ts';
import { isSuppressedSql } from '../email-templates/suppression.ts';
import { CAUSES } from './causes.ts';

interface Facts {
  kind: 'client' | 'quote' | 'contract' | 'invoice' | 'booking' | 'trip';
  ownerId?: string | null;
  bookingId?: string | null;
  number?: string;
  title?: string;
  destination?: string | null;
  /** The birthday, the due date, or the last day to answer. */
  day?: Day | null;
  start?: Day;
  end?: Day;
  amount?: number;
  currency?: Currency;
  overdue?: boolean;
}

/** One reason for a rule to fire, about one record. */
export interface Occasion {
  recordId: string;
  occasion: string;
  dueOn: Day;
  facts: Facts;
  client: { id: string; name: string; kind: string; company: string | null; ownerId: string | null };
  address: string | null;
}

const { sql, empty } = Prisma;
const NO_BACKLOG_LIMIT = new Date(0);

const CONSENT = {
  own: empty,
  unless_opted_out: sql`AND c."marketingConsent" <> 'opted_out'`,
  opted_in: sql`AND c."marketingConsent" = 'opted_in'`,
};

/** The one definition of who a rule applies to: for firing, for looking ahead, and for the check before sending. */
function readOccasions(
  ctx: Context,
  { key, days, action, since }: AutomationRule,
  until: Day,
  also: Prisma.Sql,
  limit: number,
): Promise<Occasion[]> {
  const day = today(ctx.clock);
  const { consent } = RULES[key];
  const address = key === 'instalment' ? sql`coalesce(c."billingEmail", c.email)` : sql`c.email`;
  return ctx.db.$queryRaw<Occasion[]>`
    SELECT o."recordId", o.occasion, to_char(o.due, 'YYYY-MM-DD') AS "dueOn", o.facts, ${address} AS address,
      jsonb_build_object('id', c.id, 'name', c.name, 'kind', c.kind, 'company', c.company, 'ownerId', c."ownerId") AS client
    FROM (${CAUSES[key]({ today: day, until, days, since })}) o ("recordId", "clientId", occasion, due, last, facts)
    JOIN "Client" c ON c.id = o."clientId"
    WHERE c."trashedAt" IS NULL AND o.due BETWEEN ${manilaDay(since)}::date AND ${until}::date
      AND (o.last IS NULL OR o.last >= greatest(o.due, ${day}::date))
      ${CONSENT[consent]}
      ${action === 'email' ? sql`AND ${address} IS NOT NULL` : empty}
      ${consent === 'own' ? empty : sql`AND NOT ${isSuppressedSql(address)}`}
      AND ${also}
    ORDER BY o.due, o."recordId", o.occasion LIMIT ${limit}`;
}

/** A rule about the client goes by `clientId`, which a merge moves, so that nobody is greeted twice. */
function notFired({ key }: AutomationRule): Prisma.Sql {
  const record = RULES[key].consent === 'own' ? sql`f."recordId"` : sql`f."clientId"`;
  return sql`NOT EXISTS (
    SELECT FROM "RuleFiring" f
    WHERE f.rule = ${key}::"RuleKey" AND ${record} = o."recordId" AND f.occasion = o.occasion)`;
}

export function dueOccasions(
  ctx: Context,
  rule: AutomationRule,
  limit: number,
  after?: Occasion,
): Promise<Occasion[]> {
  const rest = after
    ? sql`AND (o.due, o."recordId", o.occasion) > (${after.dueOn}::date, ${after.recordId}::uuid, ${after.occasion})`
    : empty;
  return readOccasions(ctx, rule, today(ctx.clock), sql`${notFired(rule)} ${rest}`, limit);
}

/** For a rule that is off: as if it were switched on now. */
export function comingOccasions(ctx: Context, rule: AutomationRule, limit: number): Promise<Occasion[]> {
  const since = rule.enabled ? rule.since : ctx.clock.now();
  return readOccasions(ctx, { ...rule, since }, addDays(today(ctx.clock), DAYS_AHEAD), notFired(rule), limit);
}

/** The occasion of a firing as it stands now, or undefined when its cause has gone. */
export async function standingOccasion(
  ctx: Context,
  rule: AutomationRule,
  { recordId, clientId, occasion }: RuleFiring,
): Promise<Occasion | undefined> {
  const id = RULES[rule.key].consent === 'own' ? recordId : clientId;
  const same = sql`o."recordId" = ${id}::uuid AND o.occasion = ${occasion}`;
  return (await readOccasions(ctx, { ...rule, since: NO_BACKLOG_LIMIT }, today(ctx.clock), same, 1))[0];
}
