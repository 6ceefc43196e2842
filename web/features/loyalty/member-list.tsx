import { Award, ChartColumn, Plus, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '#shared/days.ts';
import { formatCount, formatMiles, TIER_LABELS } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { EnrolDialog, EnrolListDialog } from './enrol-dialogs.tsx';
import { TierBadge } from './loyalty-labels.tsx';

export function MemberList(): ReactNode {
  const can = useCan();
  const create = useCreateAction();
  const [enrollingList, setEnrollingList] = useState(false);
  const state = useListState({
    sorts: { joined: 'desc', balance: 'desc' },
    filters: { tier: { label: 'Tier', options: TIER_LABELS } },
  });
  const query = trpc.loyalty.members.useInfiniteQuery(state.input, PAGED);
  const mayEnrol = can('marketing:create') && can('crm:view');

  return (
    <>
      <List
        noun={['member', 'members']}
        state={state}
        query={query}
        href={({ id }) => linkTo.member(id)}
        columns={[
          { header: 'Member', cell: ({ client }) => client.name },
          { header: 'Number', width: 150, muted: true, cell: ({ number }) => number },
          { header: 'Tier', width: 140, cell: ({ tier }) => <TierBadge tier={tier} /> },
          {
            header: 'Joined',
            sort: 'joined',
            width: 140,
            muted: true,
            secondary: true,
            cell: ({ joinedOn }) => formatDay(joinedOn),
          },
          {
            header: 'Miles',
            sort: 'balance',
            align: 'end',
            width: 120,
            cell: ({ balance }) => formatCount(balance),
          },
        ]}
        phoneRow={({ client, number, balance, tier }) => ({
          title: client.name,
          subtitle: number,
          value: formatMiles(balance),
          status: <TierBadge tier={tier} />,
        })}
        firstUse={{ icon: Award, message: 'Members earn miles on what they pay, and spend them on rewards.' }}
        exported={{ list: 'members', filter: state.input }}
        actions={[
          { label: 'Report', icon: ChartColumn, to: linkTo.report('loyalty') },
          mayEnrol && { label: 'Enrol a list', icon: Users, run: () => setEnrollingList(true) },
        ]}
        primaryAction={mayEnrol && { label: 'Enrol a client', icon: Plus, run: create.open }}
      />
      {mayEnrol && create.isOpen && <EnrolDialog onClose={create.close} />}
      {enrollingList && <EnrolListDialog onClose={() => setEnrollingList(false)} />}
    </>
  );
}
