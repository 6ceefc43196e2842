import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { isDay, manilaDay } from '#shared/days.ts';
import { ALL_ROWS, REPORT_EXPORT_PATH, reportLink } from '#shared/features/reports.ts';
import { linkTo } from '#shared/links.ts';
import { TASKS_PATH } from '#shared/features/tasks.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { periodIn } from './period-in.ts';
import { PeriodMenu } from './period-menu.tsx';
import { ReportRecords } from './report-records.tsx';
import { ReportSummary } from './report-summary.tsx';

type Listed = RouterOutputs['reports']['list'][number];

function rowName(report: RouterOutputs['reports']['run'] | undefined, row: string): string | undefined {
  if (row === ALL_ROWS) return undefined;
  return (report?.rows.find(({ key }) => key === row) ?? report?.figures.find((figure) => figure.row === row))
    ?.label;
}

function OpenReport({ id, title, summary, group, asAt, todayOnly }: Listed): ReactNode {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const listPath = useCan()('finance:view') ? '/finance?tab=reports' : '/crm?tab=client-reports';
  const back = id === 'tasks' ? { to: TASKS_PATH, label: 'Tasks' } : { to: listPath, label: 'Reports' };
  const [today] = useState(() => manilaDay(new Date()));
  const period = periodIn(params, today);
  const days = asAt ? { to: period.to } : period;
  const loyalty = {
    to: `${linkTo.report('loyalty')}?from=${period.from}&to=${period.to}`,
    label: 'Loyalty report',
  };
  const row = params.get('row') || undefined;
  const query = trpc.reports.run.useQuery({ id, ...days });

  // A month's row means nothing in another period.
  const rowToKeep = row && isDay(row) ? ALL_ROWS : row;

  return (
    <Page
      width="medium"
      title={(row && rowName(query.data, row)) ?? title}
      subtitle={row === ALL_ROWS ? 'All the records behind it' : summary}
      back={group === 'Loyalty' ? loyalty : row ? { to: reportLink(id, days), label: title } : back}
      actions={
        <>
          {!todayOnly && (
            <PeriodMenu
              period={period}
              asAt={asAt}
              today={today}
              onChange={(chosen) => void navigate(reportLink(id, { ...chosen, row: rowToKeep }))}
            />
          )}
          <ExportMenu path={REPORT_EXPORT_PATH} filter={{ id, ...days, row }} />
        </>
      }
    >
      {row ? (
        <ReportRecords input={{ id, ...days, row }} />
      ) : (
        <Loaded query={query}>
          {(report) => (
            <ReportSummary
              title={title}
              report={report}
              chartLast={group === 'Books'}
              recordsOf={(row) => reportLink(id, { ...days, row })}
            />
          )}
        </Loaded>
      )}
    </Page>
  );
}

export function ReportPage(): ReactNode {
  const { id } = useParams();
  const query = trpc.reports.list.useQuery();
  return (
    <Loaded query={query}>
      {(reports) => {
        const listed = reports.find((report) => report.id === id);
        if (listed) return <OpenReport key={id} {...listed} />;
        const message = 'There is no such report, or your role may not read it.';
        return <EmptyState icon={SearchX} heading="h1" title="Not found" message={message} />;
      }}
    </Loaded>
  );
}
