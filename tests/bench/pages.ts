import { readWindow } from '#server/features/calendar/read-window.ts';
import { summariseDashboard } from '#server/features/dashboard/summary.ts';
import { listDeadlines } from '#server/features/deadlines/read-deadlines.ts';
import { listReports } from '#server/features/reports/catalogue.ts';
import { runReport } from '#server/features/reports/run-report.ts';
import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { addDays } from '#shared/days.ts';
import { listDeadlinesInput } from '#shared/features/deadlines.ts';
import { periodAround } from '#shared/features/reports.ts';
import { timed } from './measuring.ts';

/** Reads each heavy page once, as the admin, and prints how long it took. */
export async function timePages(system: Context) {
  const { id } = await system.db.user.findFirstOrThrow({ where: { roles: { has: 'admin' } } });
  const ctx = { ...system, actor: { ...system.actor, id } };
  const to = today(ctx.clock);
  const pages: Record<string, () => Promise<unknown>> = {
    dashboard: () => summariseDashboard(ctx),
    deadlines: () => listDeadlines(ctx, listDeadlinesInput.parse({})),
    'calendar month': () => readWindow(ctx, periodAround(to, 'month')),
  };
  for (const report of listReports(ctx))
    pages[report.id] = () => runReport(ctx, { id: report.id, from: addDays(to, -364), to });
  for (const [name, read] of Object.entries(pages)) console.log(`  ${name}: ${(await timed(read)).ms} ms`);
}
