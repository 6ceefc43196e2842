import { FileSignature, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { formatDay, type Instant, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { CONTRACT_STATUS } from '#web/features/quotes/sale-contracts.tsx';
import { Status, statusLabels } from '#web/features/quotes/statuses.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';

const DATE = { width: 120, muted: true, secondary: true };
const dayOf = (instant: Instant | null): ReactNode => instant && formatDay(manilaDay(instant));

export function ContractList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('crm:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { created: 'desc' },
    filters: {
      status: {
        label: 'Status',
        options: { awaiting: 'Awaiting signature', ...statusLabels(CONTRACT_STATUS) },
      },
    },
  });
  const filter = { ...state.input, clientId };
  const query = trpc.contracts.list.useInfiniteQuery(filter, PAGED);
  const newPath = clientId ? `/contracts/new?clientId=${clientId}` : '/contracts/new';
  if (mayCreate && create.isOpen) return <Navigate replace to={newPath} />;

  return (
    <List
      noun={['contract', 'contracts']}
      state={state}
      query={query}
      exported={{ list: 'contracts', filter }}
      href={({ id }) => linkTo.contract(id)}
      columns={[
        { header: 'Number', width: 130, cell: ({ number }) => number },
        { header: 'Title', cell: ({ title }) => title },
        !clientId && { header: 'Client', width: 240, cell: ({ client }) => client.name },
        { header: 'Status', width: 120, cell: ({ status }) => <Status {...CONTRACT_STATUS[status]} /> },
        !clientId && {
          header: 'Sign by',
          ...DATE,
          cell: ({ signByDate }) => signByDate && formatDay(signByDate),
        },
        { header: 'Signed', ...DATE, cell: ({ signedAt }) => dayOf(signedAt) },
        { header: 'Created', sort: 'created', ...DATE, cell: ({ createdAt }) => dayOf(createdAt) },
      ]}
      phoneRow={({ title, number, client, status }) => ({
        title,
        subtitle: clientId ? number : `${number} · ${client.name}`,
        status: <Status {...CONTRACT_STATUS[status]} />,
      })}
      firstUse={{
        icon: FileSignature,
        message: mayCreate
          ? 'Start one from a quote or a booking, and it fills itself in. The client signs on their phone.'
          : 'Contracts appear here once the team writes them.',
      }}
      primaryAction={mayCreate && { label: 'New contract', icon: Plus, to: newPath }}
    />
  );
}
