import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ImportKind, RowGroup } from '#shared/features/imports.ts';
import { trpc } from '#web/app/trpc.ts';
import { Loaded } from '#web/ui/states.tsx';
import { UrlTabs } from '#web/ui/url-tabs.tsx';
import type { ImportRecord } from './import-status.tsx';
import { groupLabel, RowsTable } from './rows-table.tsx';

function Group({ id, kind, group }: { id: string; kind: ImportKind; group: RowGroup }): ReactNode {
  const query = trpc.imports.rows.useInfiniteQuery(
    { id, group },
    { getNextPageParam: (page) => page.nextCursor },
  );
  return (
    <Stack gap="3">
      <Loaded query={query}>
        {({ pages }) => <RowsTable kind={kind} group={group} rows={pages.flatMap((page) => page.items)} />}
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
  record: { id, kind, status, counts, hasDetails },
}: {
  record: ImportRecord;
}): ReactNode {
  const records: RowGroup[] = status === 'undone' ? ['kept'] : ['imported', 'flagged'];
  const details: RowGroup[] =
    status === 'undone' ? ['skipped', 'rejected'] : ['warned', 'skipped', 'rejected'];
  const tabs = [...records, ...(hasDetails ? details : [])]
    .filter((group) => counts[group] > 0)
    .map((group) => ({
      id: group,
      label: groupLabel(group, kind),
      count: counts[group],
      content: <Group id={id} kind={kind} group={group} />,
    }));
  return <UrlTabs tabs={tabs} />;
}
