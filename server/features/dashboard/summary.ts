import { today } from '#server/platform/clock.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Day } from '#shared/days.ts';
import { can, isAdmin } from '#shared/permissions.ts';
import { type DueTasks, myDueTasks } from '../tasks/read-tasks.ts';
import { type NextDeadlines, nextDeadlines } from './next-deadlines.ts';
import type { Matter } from './matter.ts';
import { findMatters } from './matters.ts';
import { type MoneySummary, summariseMoney } from './money-summary.ts';
import { type SalesSummary, summariseSales } from './sales-summary.ts';
import { readSetUp, type SetUp } from './set-up.ts';

export interface Dashboard {
  today: Day;
  matters: Matter[];
  /** Null for someone who cannot open the list. */
  deadlines: NextDeadlines | null;
  /** Null without operations. */
  tasks: DueTasks | null;
  /** Null without finance. */
  money: MoneySummary | null;
  /** Null without crm. */
  sales: SalesSummary | null;
  /** Only for an admin. */
  setUp: SetUp | null;
}

export async function summariseDashboard(ctx: UserContext): Promise<Dashboard> {
  const day = today(ctx.clock);
  // The parts run side by side. Each reads one statement at a time, which leaves connections for others.
  const [matters, deadlines, tasks, money, sales] = await Promise.all([
    findMatters(ctx),
    nextDeadlines(ctx),
    can(ctx.actor, 'operations:view') ? myDueTasks(ctx) : null,
    can(ctx.actor, 'finance:view') ? summariseMoney(ctx, day) : null,
    can(ctx.actor, 'crm:view') ? summariseSales(ctx, day) : null,
  ]);
  const setUp = isAdmin(ctx.actor) ? await readSetUp(ctx) : null;
  return { today: day, matters, deadlines, tasks, money, sales, setUp };
}
