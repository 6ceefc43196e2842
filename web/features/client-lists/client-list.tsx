import { Flex, Span } from '@chakra-ui/react';
import { Plus, Upload, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { HOTNESS } from '#shared/features/clients.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Initials } from '#web/ui/initials.tsx';
import type { Column } from '#web/ui/list/list-table.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { NewClientDialog } from '#web/features/clients/client-dialogs.tsx';
import {
  type Client,
  ClientStatus,
  formatPhone,
  Hotness,
  HOTNESS_LABELS,
  STATUS_LABELS,
} from '#web/features/clients/client-labels.tsx';
import { rateClients } from './rate-clients.ts';

const COLUMNS: Column<Client, 'name' | 'created'>[] = [
  {
    header: 'Name',
    sort: 'name',
    cell: ({ name }) => (
      <Flex as="span" align="center" gap="2">
        <Initials name={name} size="sm" />
        <Span truncate>{name}</Span>
      </Flex>
    ),
  },
  { header: 'Email', muted: true, cell: ({ email }) => email },
  { header: 'Phone', muted: true, width: 146, secondary: true, cell: ({ phone }) => formatPhone(phone) },
  { header: 'Company', muted: true, width: 150, secondary: true, cell: ({ company }) => company },
  {
    header: 'Birthday',
    muted: true,
    width: 114,
    secondary: true,
    cell: ({ birthday }) => birthday && formatDay(birthday),
  },
  { header: 'Hotness', width: 86, cell: ({ hotness }) => <Hotness hotness={hotness} /> },
  { header: 'Status', width: 96, cell: ({ status }) => <ClientStatus status={status} /> },
  {
    header: 'Added',
    sort: 'created',
    muted: true,
    width: 114,
    secondary: true,
    cell: ({ createdAt }) => formatDay(manilaDay(createdAt)),
  },
];

export function ClientList(): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const create = useCreateAction();
  const state = useListState({
    sorts: { name: 'asc', created: 'desc' },
    filters: {
      status: { label: 'Status', options: STATUS_LABELS },
      hotness: { label: 'Hotness', options: HOTNESS_LABELS },
    },
  });
  const query = trpc.clients.list.useInfiniteQuery(state.input, PAGED);
  const mayCreate = can('crm:create');

  return (
    <>
      <List
        noun={['client', 'clients']}
        state={state}
        query={query}
        columns={COLUMNS}
        href={({ id }) => linkTo.client(id)}
        phoneRow={({ name, email, phone, company, status }) => ({
          title: name,
          subtitle: formatPhone(phone) || email || company,
          status: <ClientStatus status={status} />,
        })}
        firstUse={{
          icon: Users,
          message: mayCreate
            ? 'Bring in your contacts from a spreadsheet or your phone, or add the first one by hand.'
            : 'Clients appear here once the team adds them.',
        }}
        actions={[mayCreate && { label: 'Import', icon: Upload, to: '/clients/import' }]}
        primaryAction={mayCreate && { label: 'New client', icon: Plus, run: create.open }}
        bulkActions={HOTNESS.map(
          (hotness) =>
            can('crm:edit') && {
              label: `Mark ${hotness}`,
              run: (clients: Client[]) => rateClients(clients, hotness),
            },
        )}
      />
      {mayCreate && create.isOpen && (
        <NewClientDialog
          onClose={create.close}
          onCreated={({ id }) => {
            create.close();
            return navigate(linkTo.client(id));
          }}
        />
      )}
    </>
  );
}
