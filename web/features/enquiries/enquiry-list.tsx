import { Kanban, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { NewEnquiryDialog } from './enquiry-dialogs.tsx';
import { datesOf, type Enquiry, FIRST_USE, StageBadge, useOwnerFilter } from './enquiry-labels.tsx';

const valueOf = ({ value }: Enquiry): ReactNode => value !== null && <MoneyText amount={value} />;

export function EnquiryList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('crm:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { created: 'desc' },
    daySpan: 'Created',
    filters: {
      stage: { label: 'Stage', options: { open: 'Open', ...STAGE_LABELS } },
      ownerId: useOwnerFilter(),
      view: { label: 'Show', options: { trash: 'In the trash' } },
    },
  });
  const filter = { ...state.input, clientId };
  const query = trpc.enquiries.list.useInfiniteQuery(filter, PAGED);
  const showBoard = (): void =>
    state.change({ layout: '', stage: '', view: '', from: '', to: '', sort: '', order: '' });

  return (
    <>
      <List
        noun={['enquiry', 'enquiries']}
        state={state}
        query={query}
        exported={{ list: 'enquiries', filter }}
        href={({ id }) => linkTo.enquiry(id)}
        columns={[
          { header: 'Destination', cell: ({ destination }) => destination },
          !clientId && { header: 'Client', cell: ({ client }) => client.name },
          { header: 'Stage', width: 130, cell: ({ stage }) => <StageBadge stage={stage} /> },
          { header: 'Dates', width: 210, muted: true, secondary: true, cell: datesOf },
          { header: 'Owner', width: 140, muted: true, secondary: true, cell: ({ owner }) => owner.name },
          {
            header: 'Created',
            sort: 'created',
            width: 120,
            muted: true,
            secondary: true,
            cell: ({ createdAt }) => formatDay(manilaDay(createdAt)),
          },
          { header: 'Value', align: 'end', width: 140, cell: valueOf },
        ]}
        phoneRow={(enquiry) => ({
          title: enquiry.destination,
          subtitle: clientId ? datesOf(enquiry) : enquiry.client.name,
          value: valueOf(enquiry),
          status: <StageBadge stage={enquiry.stage} />,
        })}
        firstUse={{ icon: Kanban, message: FIRST_USE }}
        actions={[!clientId && { label: 'Board', icon: Kanban, run: showBoard }]}
        primaryAction={mayCreate && { label: 'New enquiry', icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <NewEnquiryDialog clientId={clientId} onClose={create.close} />}
    </>
  );
}
