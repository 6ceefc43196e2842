import { CircleCheck, Merge, Plus, Upload, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { DUPLICATES_PATH } from '#shared/features/merge.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { NewClientDialog } from '#web/features/clients/client-dialogs.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { EmptyState } from '#web/ui/states.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { clientColumns, stackedClient } from './client-columns.tsx';
import { ListFrame } from './list-frame.tsx';
import { useBulkActions } from './use-bulk-actions.tsx';
import { useClientFilters } from './use-client-filters.ts';

export function ClientList(): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const create = useCreateAction();
  const state = useClientFilters();
  const bulk = useBulkActions();
  const query = trpc.clients.list.useInfiniteQuery(state.input, PAGED);
  const mayCreate = can('crm:create');
  const { list } = state.input;
  const isNarrowed = state.search !== '' || state.filters.some(({ value }) => value);
  const isEmpty = !isNarrowed && !query.isPlaceholderData && query.data?.pages[0]?.total === 0;
  const isFirstUse = isEmpty && !list;
  const buttons = {
    actions: [
      can('crm:edit') &&
        Boolean(query.data?.pages[0]?.total) && {
          label: 'Duplicates',
          icon: Merge,
          to: DUPLICATES_PATH,
        },
      mayCreate && { label: 'Import', icon: Upload, to: '/clients/import' },
    ],
    primaryAction: mayCreate && { label: 'New client', icon: Plus, run: create.open },
  };

  return (
    <ListFrame filter={state.input} {...(!isFirstUse && buttons)}>
      {isEmpty && list ? (
        <EmptyState
          icon={CircleCheck}
          title="Nobody is on this list"
          message="Clients join it by themselves when they match."
        />
      ) : (
        <List
          noun={['client', 'clients']}
          state={state}
          query={query}
          exported={{ list: 'clients', filter: state.input }}
          columns={clientColumns(list)}
          href={({ id }) => linkTo.client(id)}
          phoneRow={(client) => stackedClient(client, list)}
          firstUse={{
            icon: Users,
            message: mayCreate
              ? 'Bring in your contacts from a spreadsheet or your phone, or add the first one by hand.'
              : 'Clients appear here once the team adds them.',
          }}
          {...(isFirstUse && buttons)}
          bulkActions={bulk.actions}
        />
      )}
      {bulk.dialog}
      {mayCreate && create.isOpen && (
        <NewClientDialog
          onClose={create.close}
          onCreated={({ id }) => {
            create.close();
            return navigate(linkTo.client(id));
          }}
        />
      )}
    </ListFrame>
  );
}
