import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { workQuarters } from './quarters.ts';
import { taxRules } from './tax-year.ts';

export interface TaxDue {
  year: number;
  quarter: number;
  dueDate: Day;
  amount: Minor;
}

/** The quarters of this year and last that have ended with tax still to pay, oldest first. */
export async function taxDue(ctx: Context): Promise<TaxDue[]> {
  const day = today(ctx.clock);
  const thisYear = Number(day.slice(0, 4));
  const owed: TaxDue[] = [];
  for (const year of [thisYear - 1, thisYear]) {
    for (const { quarter, to, dueDate, unpaid } of await workQuarters(ctx, year, await taxRules(ctx, year))) {
      if (to < day && unpaid > 0) owed.push({ year, quarter, dueDate, amount: unpaid });
    }
  }
  return owed;
}
