import { Button, Flex } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { Kanban, List, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { ExportMenu } from '#web/ui/list/export-menu.tsx';
import { FilterChip } from '#web/ui/list/filter-chip.tsx';
import { SearchBox } from '#web/ui/list/search-box.tsx';
import { useListState } from '#web/ui/list/use-list-state.ts';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { Board } from './board.tsx';
import { NewEnquiryDialog } from './enquiry-dialogs.tsx';
import { FIRST_USE, useOwnerFilter } from './enquiry-labels.tsx';
import { EnquiryList } from './enquiry-list.tsx';

function BoardView(): ReactNode {
  const mayCreate = useCan()('crm:create');
  const create = useCreateAction();
  const state = useListState({ sorts: { moved: 'desc' }, filters: { ownerId: useOwnerFilter() } });
  const filter = { search: state.input.search, ownerId: state.input.ownerId };
  const query = trpc.enquiries.board.useQuery(filter, { placeholderData: keepPreviousData });

  const nothing =
    (filter.search ?? filter.ownerId) ? (
      <EmptyState icon={SearchX} title="No enquiries match" message="Try fewer words, or take a filter off.">
        <Button variant="outline" onClick={() => state.change({ search: '', ownerId: '' })}>
          Clear search and filters
        </Button>
      </EmptyState>
    ) : (
      <EmptyState icon={Kanban} title="No enquiries yet" message={FIRST_USE} />
    );

  return (
    <>
      <Flex gap="2" wrap="wrap" mb="3">
        <SearchBox
          label="Search enquiries"
          value={state.search}
          onChange={(search) => state.change({ search })}
        />
        {state.filters.map(({ name, ...chip }) => (
          <FilterChip key={name} {...chip} onChange={(value) => state.change({ [name]: value })} />
        ))}
        <Flex gap="2" ms="auto" mdDown={{ order: -1, w: 'full', '& > button': { flex: 'auto' } }}>
          <ExportMenu list="enquiries" filter={{ ...filter, sort: 'moved' }} />
          <ActionButton action={{ label: 'List', icon: List, run: () => state.change({ layout: 'list' }) }} />
          {mayCreate && (
            <ActionButton action={{ label: 'New enquiry', icon: Plus, run: create.open }} variant="solid" />
          )}
        </Flex>
      </Flex>
      <Loaded query={query}>
        {(columns) =>
          columns.some(({ count }) => count > 0) ? <Board columns={columns} filter={filter} /> : nothing
        }
      </Loaded>
      {mayCreate && create.isOpen && <NewEnquiryDialog onClose={create.close} />}
    </>
  );
}

export function Pipeline(): ReactNode {
  const [params] = useSearchParams();
  return params.get('layout') === 'list' ? <EnquiryList /> : <BoardView />;
}
