import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import {
  BACKWARDS_PERIOD,
  type Period,
  periodAround,
  type ReportId,
  type ReportInput,
} from '#shared/features/reports.ts';
import { can } from '#shared/permissions.ts';
import { payables, receivables } from './ageing.ts';
import { bookingsReport } from './bookings.ts';
import { cashFlow } from './cash-flow.ts';
import { clientsReport } from './clients.ts';
import { leadSources } from './lead-sources.ts';
import { journal, trialBalance } from './ledger.ts';
import { membersByTier, milesByMonth, repeatBookings } from './loyalty.ts';
import { moneyHeldReport } from './money-held.ts';
import { profitAndLoss } from './profit-and-loss.ts';
import { quoteConversion } from './quote-conversion.ts';
import type { Column, Report } from './report.ts';
import { salesByAgent, salesByDestination, salesByMonth, salesBySupplier } from './sales.ts';
import { tasksReport } from './tasks.ts';

const REPORTS: Record<ReportId, Report> = {
  'sales-by-month': salesByMonth,
  'sales-by-agent': salesByAgent,
  'sales-by-destination': salesByDestination,
  'sales-by-supplier': salesBySupplier,
  receivables,
  payables,
  'money-held': moneyHeldReport,
  'cash-flow': cashFlow,
  'profit-and-loss': profitAndLoss,
  'trial-balance': trialBalance,
  journal,
  'quote-conversion': quoteConversion,
  clients: clientsReport,
  'lead-sources': leadSources,
  bookings: bookingsReport,
  tasks: tasksReport,
  'members-by-tier': membersByTier,
  'miles-by-month': milesByMonth,
  'repeat-bookings': repeatBookings,
};

type Listed = { id: ReportId; asAt: boolean; todayOnly: boolean } & Pick<
  Report,
  'title' | 'summary' | 'group'
>;

export function listReports({ actor }: Context): Listed[] {
  return Object.entries(REPORTS)
    .filter(([, { needs }]) => needs.every((needed) => can(actor, needed)))
    .map(([id, { title, summary, group, asAt = false, todayOnly = false }]) => ({
      id: id as ReportId,
      title,
      summary,
      group,
      asAt,
      todayOnly,
    }));
}

/** The only way to a report, so that its permissions are always checked. The period is by default this year so far. */
export function openReport(ctx: Context, input: ReportInput): { report: Report; period: Period } {
  const report = REPORTS[input.id];
  if (!report.needs.every((needed) => can(ctx.actor, needed))) throw new AppError('NOT_ALLOWED');

  const to = (report.todayOnly ? undefined : input.to) ?? today(ctx.clock);
  const from = report.asAt ? to : (input.from ?? periodAround(to, 'year').from);
  if (from > to) throw invalidField('to', BACKWARDS_PERIOD);

  const allowed = (columns: Column[]): Column[] =>
    columns.filter(({ needs }) => !needs || can(ctx.actor, needs));
  const columns = { columns: allowed(report.columns), recordColumns: allowed(report.recordColumns) };
  return { report: { ...report, ...columns }, period: { from, to } };
}
