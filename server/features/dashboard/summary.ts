import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Day } from '#shared/days.ts';
import { can, isAdmin } from '#shared/permissions.ts';
import { type MoneySummary, summariseMoney } from './money-summary.ts';
import { type SalesSummary, summariseSales } from './sales-summary.ts';

/** Which of a new agency's first steps have been taken. */
type FirstSteps = Record<'client' | 'quote' | 'booking' | 'invoice' | 'payment', boolean>;

export interface Dashboard {
  today: Day;
  /** Null without crm. */
  sales: SalesSummary | null;
  /** Null without finance. */
  money: MoneySummary | null;
  /** For an admin, until every step is taken. */
  firstSteps: FirstSteps | null;
}

async function firstSteps({ db }: Context): Promise<FirstSteps | null> {
  const [steps] = await db.$queryRaw<FirstSteps[]>`
    SELECT EXISTS (SELECT FROM "Client") AS client,
      EXISTS (SELECT FROM "Quote" WHERE "testUserId" IS NULL) AS quote,
      EXISTS (SELECT FROM "Booking" WHERE "testUserId" IS NULL) AS booking,
      EXISTS (SELECT FROM "Invoice" WHERE "testUserId" IS NULL AND "issueDate" IS NOT NULL) AS invoice,
      EXISTS (SELECT FROM "Payment") AS payment`;
  return steps && Object.values(steps).includes(false) ? steps : null;
}

export async function summariseDashboard(ctx: Context): Promise<Dashboard> {
  const day = today(ctx.clock);
  return {
    today: day,
    sales: can(ctx.actor, 'crm:view') ? await summariseSales(ctx) : null,
    money: can(ctx.actor, 'finance:view') ? await summariseMoney(ctx, day) : null,
    firstSteps: isAdmin(ctx.actor) ? await firstSteps(ctx) : null,
  };
}
