import { Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { manilaDay } from '#shared/days.ts';
import { REPORT_EXPORT_PATH, reportLink } from '#shared/features/reports.ts';
import { trpc } from '#web/app/trpc.ts';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { PeriodMenu } from '../reports/period-menu.tsx';
import { periodIn } from '../reports/period-in.ts';
import { ReportSummary } from '../reports/report-summary.tsx';

const id = 'lead-sources';

export function LeadSources(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [today] = useState(() => manilaDay(new Date()));
  const period = periodIn(params, today);
  const query = trpc.reports.run.useQuery({ id, ...period });

  return (
    <Stack gap="4">
      <Flex gap="2" align="center" wrap="wrap">
        <Text color="fg.muted" me="auto">
          Where the clients added in this period came from, and how many have booked since.
        </Text>
        <PeriodMenu
          period={period}
          asAt={false}
          today={today}
          onChange={(chosen) => setParams({ tab: id, ...period, ...chosen })}
        />
        <ExportMenu path={REPORT_EXPORT_PATH} filter={{ id, ...period }} />
      </Flex>
      <Loaded query={query}>
        {(report) => (
          <ReportSummary
            title="Lead sources"
            report={report}
            recordsOf={(row) => reportLink(id, { ...period, row })}
          />
        )}
      </Loaded>
    </Stack>
  );
}
