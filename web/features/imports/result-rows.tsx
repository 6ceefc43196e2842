import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { RowGroup } from '#shared/features/imports.ts';
import { trpc } from '#web/app/trpc.ts';
import { Loaded } from '#web/ui/states.tsx';
import { UrlTabs } from '#web/ui/url-tabs.tsx';
import type { ImportRecord } from './import-status.tsx';
import { GROUP_LABELS, RowsTable } from './rows-table.tsx';

function Group({ id, group }: { id: string; group: RowGroup }): ReactNode {
  const query = trpc.imports.rows.useInfiniteQuery(
    { id, group },
    { getNextPageParam: (page) => page.nextCursor },
  );
  return (
    <Stack gap="3">
      <Loaded query={query}>
        {({ pages }) => <RowsTable group={group} rows={pages.flatMap((page) => page.items)} />}
      </Loaded>
      {query.hasNextPage && (
        <Button variant="outline" alignSelf="center" onClick={() => void query.fetchNextPage()}>
          Show more
        </Button>
      )}
    </Stack>
  );
}

export function ResultRows({
  record: { id, status, counts, hasDetails },
}: {
  record: ImportRecord;
}): ReactNode {
  const clients: RowGroup[] = status === 'undone' ? ['kept'] : ['imported', 'flagged'];
  const details: RowGroup[] =
    status === 'undone' ? ['skipped', 'rejected'] : ['warned', 'skipped', 'rejected'];
  const tabs = [...clients, ...(hasDetails ? details : [])]
    .filter((group) => counts[group] > 0)
    .map((group) => ({
      id: group,
      label: GROUP_LABELS[group],
      count: counts[group],
      content: <Group id={id} group={group} />,
    }));
  return <UrlTabs tabs={tabs} />;
}
