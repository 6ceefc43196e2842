import { Center, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ReportInput } from '#shared/features/reports.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { NothingToReport } from './nothing-to-report.tsx';
import { ReportTable } from './report-table.tsx';
import { showValue } from './show-value.ts';

export function ReportRecords({ input }: { input: ReportInput & { row: string } }): ReactNode {
  const query = trpc.reports.records.useInfiniteQuery(input, { getNextPageParam: (page) => page.nextCursor });

  return (
    <Loaded query={query}>
      {({ pages }) => {
        const [first] = pages;
        const [name, ...columns] = first?.columns ?? [];
        if (!first?.total || !name) return <NothingToReport />;

        const details = columns.filter(
          ({ secondary, type }) => secondary && (type === 'text' || type === 'day'),
        );
        const rows = pages
          .flatMap(({ items }) => items)
          .map((record) => ({
            ...record,
            label: showValue(name.type, record.values[name.key]),
            detail: details
              .map(({ key, type }) => showValue(type, record.values[key]))
              .filter(Boolean)
              .join(' · '),
          }));
        return (
          <Stack gap="4">
            <ReportTable
              label="Records"
              heading={name.label}
              columns={columns}
              rows={rows}
              totalLabel={plural(first.total, 'record')}
              totals={first.totals}
            />
            <Center>
              <ShowMore query={query} />
            </Center>
          </Stack>
        );
      }}
    </Loaded>
  );
}
