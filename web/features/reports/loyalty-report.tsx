import { Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { manilaDay } from '#shared/days.ts';
import { loyaltyPath } from '#shared/features/loyalty.ts';
import { type Period, REPORT_EXPORT_PATH, reportLink } from '#shared/features/reports.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { periodIn } from './period-in.ts';
import { PeriodMenu } from './period-menu.tsx';
import { ReportSummary } from './report-summary.tsx';

type Listed = RouterOutputs['reports']['list'][number];

function Part({ id, title, summary, period }: Listed & { period: Period }): ReactNode {
  const query = trpc.reports.run.useQuery({ id, ...period });
  return (
    <Section title={title} actions={<ExportMenu path={REPORT_EXPORT_PATH} filter={{ id, ...period }} />}>
      <Text color="fg.muted" mt="-2" mb="1">
        {summary}
      </Text>
      <Loaded query={query}>
        {(report) => (
          <ReportSummary
            title={title}
            report={report}
            recordsOf={(row) => reportLink(id, { ...period, row })}
          />
        )}
      </Loaded>
    </Section>
  );
}

/** The programme's reports on one page, over one period. */
export function LoyaltyReport(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [today] = useState(() => manilaDay(new Date()));
  const period = periodIn(params, today);
  const query = trpc.reports.list.useQuery();

  return (
    <Page
      width="medium"
      title="Loyalty report"
      back={{ to: loyaltyPath('members'), label: 'Loyalty' }}
      actions={
        <PeriodMenu
          period={period}
          asAt={false}
          today={today}
          onChange={(chosen) => setParams({ ...chosen })}
        />
      }
    >
      <Loaded query={query}>
        {(reports) => (
          <Stack gap="10">
            {reports
              .filter(({ group }) => group === 'Loyalty')
              .map((report) => (
                <Part key={report.id} {...report} period={period} />
              ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
