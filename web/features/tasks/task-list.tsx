import { Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ListTasksInput, TaskFilter } from '#shared/features/tasks.ts';
import { trpc } from '#web/app/trpc.ts';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { Loaded } from '#web/ui/states.tsx';
import { TaskRows } from './task-rows.tsx';

interface Props {
  label: string;
  view: NonNullable<ListTasksInput['view']>;
  filter: TaskFilter;
  empty?: ReactNode;
}

export function TaskList({ label, view, filter, empty }: Props): ReactNode {
  const query = trpc.tasks.list.useInfiniteQuery(
    { ...filter, view, sort: view === 'finished' ? 'moved' : 'due' },
    PAGED,
  );
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const tasks = pages.flatMap((page) => page.items);
        return (
          <div aria-busy={query.isPlaceholderData}>
            {tasks.length === 0 ? empty : <TaskRows label={label} tasks={tasks} about={filter} />}
            {query.hasNextPage && (
              <Flex align="center" gap="3" minH="12" color="fg.muted">
                <Text role="status">
                  {tasks.length.toLocaleString('en-PH')} of {pages[0]?.total.toLocaleString('en-PH')}
                </Text>
                <ShowMore query={query} />
              </Flex>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
