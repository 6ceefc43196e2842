import { Stack } from '@chakra-ui/react';
import { Gauge, Megaphone, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ObstacleNotice } from '#web/features/mail/obstacle-notice.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { LimitsDialog } from './limits-dialog.tsx';
import { ANOTHER_LIST, showCount, StateBadge, STATUS_LABELS, useListNames } from './wording.tsx';

type Row = RouterOutputs['campaigns']['list']['items'][number];

const sentOf = ({ startedAt, tally }: Row): string =>
  startedAt ? `${showCount(tally.sent)} of ${showCount(tally.total - tally.leftOut)}` : '';

function startOf({ startedAt, sendAt }: Row): string {
  const start = startedAt ?? sendAt;
  return start ? formatDay(manilaDay(start)) : '';
}

export function CampaignList(): ReactNode {
  const can = useCan();
  const state = useListState({
    sorts: { created: 'desc' },
    filters: { status: { label: 'Status', options: STATUS_LABELS } },
  });
  const query = trpc.campaigns.list.useInfiniteQuery(state.input, PAGED);
  const { data: limits } = trpc.campaigns.limits.useQuery();
  const [isEditingLimits, setEditingLimits] = useState(false);
  const names = useListNames();
  const listOf = ({ list }: Row): string => names[list] ?? ANOTHER_LIST;

  return (
    <Stack gap="4">
      {limits?.obstacle && <ObstacleNotice>{limits.obstacle}</ObstacleNotice>}
      <List
        noun={['campaign', 'campaigns']}
        state={state}
        query={query}
        href={({ id }) => linkTo.campaign(id)}
        columns={[
          { header: 'Campaign', cell: ({ name }) => name },
          { header: 'Status', width: 130, cell: ({ status }) => <StateBadge state={status} /> },
          { header: 'List', muted: true, cell: listOf },
          { header: 'Start', width: 130, muted: true, secondary: true, cell: startOf },
          { header: 'By', width: 170, muted: true, secondary: true, cell: ({ author }) => author.name },
          { header: 'Sent', align: 'end', width: 140, cell: sentOf },
          {
            header: 'Failed',
            align: 'end',
            width: 80,
            secondary: true,
            cell: ({ tally }) => tally.failed || '',
          },
        ]}
        phoneRow={(row) => ({
          title: row.name,
          subtitle: listOf(row),
          value: sentOf(row),
          status: <StateBadge state={row.status} />,
        })}
        firstUse={{
          icon: Megaphone,
          message:
            'Write once to a list of clients who have opted in, and see the quotes and bookings that follow.',
        }}
        actions={[
          can('marketing:edit') &&
            limits && { label: 'Sending limits', icon: Gauge, run: () => setEditingLimits(true) },
        ]}
        primaryAction={can('marketing:create') && { label: 'New campaign', icon: Plus, to: '/campaigns/new' }}
        summary={
          limits && `Room for ${showCount(limits.leftToday)} of ${showCount(limits.dailyCap)} emails today`
        }
      />
      {limits && isEditingLimits && <LimitsDialog limits={limits} onClose={() => setEditingLimits(false)} />}
    </Stack>
  );
}
