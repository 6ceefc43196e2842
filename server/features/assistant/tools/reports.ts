import * as z from 'zod';
import { formatMoney } from '#shared/currency.ts';
import { addDays, type Day, dayToDate } from '#shared/days.ts';
import {
  type Period,
  periodAround,
  type ReportColumn,
  type ReportId,
  reportLink,
  type ReportValues,
} from '#shared/features/reports.ts';
import type { Standing } from '../standing.ts';
import { reading, type ToolContext } from './tool.ts';

const REPORTS = {
  revenue: 'sales-by-month',
  clients: 'clients',
  tasks: 'tasks',
  bookings: 'bookings',
} as const satisfies Record<string, ReportId>;

const whichPeriod = z.object({
  period: z.enum(['week', 'month', 'quarter', 'year']).default('month'),
  periods_ago: z.int().min(0).max(60).default(0).describe('0 is the present one, and 1 the one before'),
});

/** A week runs from Monday to Sunday. */
function periodOf(today: Day, unit: z.output<typeof whichPeriod>['period'], ago: number): Period {
  if (unit !== 'week') return periodAround(today, unit, -ago);
  const from = addDays(today, -((dayToDate(today).getUTCDay() + 6) % 7) - 7 * ago);
  return { from, to: addDays(from, 6) };
}

interface Figure extends Pick<ReportColumn, 'label' | 'type'> {
  value: ReportValues[string] | undefined;
}

function shown({ type, value }: Omit<Figure, 'label'>): string | number | null {
  if (typeof value !== 'number') return value ?? null;
  if (type === 'money') return formatMoney(value);
  return type === 'percent' ? `${value}%` : value;
}

function figuresOf(columns: ReportColumn[], values: ReportValues): Figure[] {
  return columns.map(({ key, label, type }) => ({ label, type, value: values[key] }));
}

function byLabel(figures: Figure[]): object {
  return Object.fromEntries(figures.map((figure) => [figure.label, shown(figure)]));
}

export const generateReport = reading({
  name: 'generate_report',
  description:
    'A report for a calendar week, month, quarter or year, with the figures of the Reports screen.',
  schema: whichPeriod.extend({ report_type: z.enum(['revenue', 'clients', 'tasks', 'bookings']) }),
  async read({ api, today }, args) {
    const id = REPORTS[args.report_type];
    const period = periodOf(today, args.period, args.periods_ago);
    const { heading, columns, rows, totals } = await api.reports.run({ id, ...period });
    return {
      ...period,
      link: reportLink(id, period),
      totals: byLabel(figuresOf(columns, totals)),
      rows: rows.map(({ label, values }) => ({ [heading]: label, ...byLabel(figuresOf(columns, values)) })),
    };
  },
});

type Area = 'sales' | 'pipeline' | 'receivables' | 'clientHealth';

async function measure({ api, today }: ToolContext, period: Period): Promise<Record<Area, Figure[]>> {
  const totals = async (id: ReportId): Promise<Figure[]> => {
    const report = await api.reports.run({ id, ...period });
    return figuresOf(report.columns, report.totals);
  };
  const to = period.to < today ? period.to : today;
  const standing = await api.standing.atEndOf({ day: to });
  const stood = (label: string, key: keyof Standing, type: Figure['type'] = 'count'): Figure => ({
    label,
    type,
    value: standing?.[key] ?? 'Not recorded',
  });
  return {
    sales: await totals('sales-by-month'),
    pipeline: [
      stood('Open enquiries', 'openEnquiries'),
      stood('Value of open enquiries', 'pipelineValue', 'money'),
      ...(await totals('quote-conversion')),
    ],
    receivables: (await api.reports.run({ id: 'receivables', to })).figures,
    clientHealth: [
      stood('Healthy', 'healthy'),
      stood('At risk', 'atRisk'),
      stood('Needs attention', 'needsAttention'),
      ...(await totals('clients')),
    ],
  };
}

/** The differences are worked out here, since a model's arithmetic cannot be trusted with money. */
function compare(current: Figure[], earlier: Figure[]): object {
  const entries = current.map(({ label, type, value }, index) => {
    const before = earlier[index]?.value;
    const canSubtract = typeof value === 'number' && typeof before === 'number' && type !== 'percent';
    const change = canSubtract ? shown({ type, value: value - before }) : undefined;
    return [label, { current: shown({ type, value }), previous: shown({ type, value: before }), change }];
  });
  return Object.fromEntries(entries) as object;
}

export const analyzeData = reading({
  name: 'analyze_data',
  description: 'Compares a period’s sales, pipeline, receivables and client health with the period before.',
  schema: whichPeriod,
  async read(ctx, { period: unit, periods_ago: ago }) {
    const [current, previous] = [periodOf(ctx.today, unit, ago), periodOf(ctx.today, unit, ago + 1)];
    const now = await measure(ctx, current);
    const before = await measure(ctx, previous);
    return {
      current: { ...current, isOver: current.to < ctx.today },
      previous,
      note: 'Receivables, open enquiries and health are as at each period’s end, or today if it is not over.',
      link: reportLink('sales-by-month', current),
      sales: compare(now.sales, before.sales),
      pipeline: compare(now.pipeline, before.pipeline),
      receivables: compare(now.receivables, before.receivables),
      clientHealth: compare(now.clientHealth, before.clientHealth),
    };
  },
});
