import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import { type Day, daySpan, dayToDate, type Instant } from '#shared/days.ts';
import { lastDayOf } from '#shared/features/closing.ts';
import { fullName } from '#shared/text.ts';
import { accountBalances, cashTotals } from '../cash/read-accounts.ts';
import {
  invoicesMissingCosts,
  type LooseEnds,
  uninvoicedBookings,
  unverifiedPayments,
} from './loose-ends.ts';

export interface Checklist {
  unverifiedPayments: LooseEnds;
  uninvoicedBookings: LooseEnds;
  missingCosts: LooseEnds;
  /** Those that held or moved money in the month. `statement` is what was typed when it closed. */
  accounts: { id: string; name: string; balance: Minor; statement: Minor | null }[];
}

export async function readChecklist(ctx: Context, month: Day): Promise<Checklist> {
  const to = lastDayOf(month);
  const moved = await cashTotals(ctx, { day: daySpan({ from: month, to }) });
  const closed = await ctx.db.closedMonth.findUnique({ where: { month: dayToDate(month) } });
  const statements = z.record(z.string(), z.number()).parse(closed?.statements ?? {});
  return {
    unverifiedPayments: await unverifiedPayments(ctx, month),
    uninvoicedBookings: await uninvoicedBookings(ctx, month),
    missingCosts: await invoicesMissingCosts(ctx, month),
    accounts: (await accountBalances(ctx, { to }))
      .filter(({ id, balance }) => balance !== 0 || moved.has(id))
      .map(({ id, name, balance }) => ({ id, name, balance, statement: statements[id] ?? null })),
  };
}

interface ClosingStep {
  reopened: boolean;
  at: Instant;
  by: string | null;
  reason: string | null;
}

/** Each time that the month was closed or reopened, newest first. */
export async function closingHistory(ctx: Context, month: Day): Promise<ClosingStep[]> {
  const events = await ctx.db.event.findMany({
    where: { recordType: 'month', recordId: month },
    include: { actor: true },
    orderBy: { id: 'desc' },
    take: 50,
  });
  return events.map(({ type, occurredAt, actor, data }) => ({
    reopened: type === 'month.reopened',
    at: occurredAt.toISOString(),
    by: actor && fullName(actor),
    reason: z.object({ reason: z.string().nullish() }).parse(data).reason ?? null,
  }));
}
