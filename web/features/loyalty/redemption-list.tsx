import { Stack } from '@chakra-ui/react';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { formatCount, formatMiles, REDEMPTION_LABELS } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { RedemptionBadge } from './loyalty-labels.tsx';
import { RedemptionRows } from './redemption-rows.tsx';

export function RedemptionList(): ReactNode {
  const state = useListState({
    sorts: { requested: 'desc' },
    filters: { status: { label: 'Status', options: REDEMPTION_LABELS } },
  });
  const query = trpc.loyalty.redemptions.list.useInfiniteQuery(state.input, PAGED);

  return (
    <Stack gap="6">
      <RedemptionRows title="To approve or fulfil" filter={{ status: 'open' }} />
      <List
        noun={['redemption', 'redemptions']}
        state={state}
        query={query}
        href={({ memberId }) => linkTo.member(memberId)}
        columns={[
          { header: 'Member', cell: ({ client }) => client.name },
          { header: 'Reward', cell: ({ rewardName }) => rewardName },
          { header: 'Status', width: 170, cell: ({ status }) => <RedemptionBadge status={status} /> },
          {
            header: 'Requested',
            sort: 'requested',
            width: 140,
            muted: true,
            secondary: true,
            cell: ({ requestedOn }) => formatDay(requestedOn),
          },
          { header: 'Miles', align: 'end', width: 110, cell: ({ miles }) => formatCount(miles) },
        ]}
        phoneRow={({ client, rewardName, miles, status }) => ({
          title: client.name,
          subtitle: rewardName,
          value: formatMiles(miles),
          status: <RedemptionBadge status={status} />,
        })}
        firstUse={{ icon: Gift, message: 'Open a member and choose “Redeem a reward”.' }}
      />
    </Stack>
  );
}
