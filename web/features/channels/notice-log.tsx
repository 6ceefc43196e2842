import { Inbox, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import type { DeliveryStatus } from '#shared/features/channels.ts';
import type { OutsideChannel } from '#shared/features/notifications.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useOpenedRow } from '#web/ui/list/use-opened-row.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { AttemptDialog } from '../mail/attempt-dialog.tsx';
import { logPollMs } from '../mail/delivery-status.tsx';

type Delivery = RouterOutputs['channels']['deliveries']['items'][number];

const LABELS: Record<DeliveryStatus, string> = {
  scheduled: 'Quiet hours',
  pending: 'Waiting',
  sending: 'Sending',
  sent: 'Sent',
  failed: 'Failed',
  outcome_unknown: 'Outcome unknown',
  skipped: 'Skipped',
};

const TONES: Record<DeliveryStatus, Tone> = {
  scheduled: 'info',
  pending: 'info',
  sending: 'info',
  sent: 'success',
  failed: 'danger',
  outcome_unknown: 'warning',
  skipped: 'neutral',
};

function badgeOf({ status, problem }: Delivery): ReactNode {
  if (status === 'pending' && problem) return <StatusBadge tone="warning">Will try again</StatusBadge>;
  return <StatusBadge tone={TONES[status]}>{LABELS[status]}</StatusBadge>;
}

export function NoticeLog({ channel }: { channel: OutsideChannel }): ReactNode {
  const state = useListState({
    sorts: { created: 'desc' },
    filters: { status: { label: 'Status', options: LABELS } },
  });
  const query = trpc.channels.deliveries.useInfiniteQuery(
    { ...state.input, channel },
    { ...PAGED, refetchInterval: ({ state: { data } }) => logPollMs(data?.pages) },
  );
  const resend = trpc.channels.resend.useMutation();
  const { opened, href } = useOpenedRow('delivery', query.data?.pages);

  return (
    <>
      <List
        noun={['delivery', 'deliveries']}
        state={state}
        query={query}
        href={href}
        columns={[
          { header: 'Notice', cell: ({ title }) => title },
          { header: 'To', cell: ({ to }) => to },
          { header: 'Status', width: 170, cell: badgeOf },
          { header: 'Reason', muted: true, cell: ({ problem }) => problem },
          {
            header: 'Queued',
            sort: 'created',
            width: 180,
            muted: true,
            secondary: true,
            cell: ({ createdAt }) => formatInstant(createdAt),
          },
        ]}
        phoneRow={(delivery) => ({ title: delivery.title, subtitle: delivery.to, status: badgeOf(delivery) })}
        firstUse={{ icon: Inbox, message: 'Every notice for this channel is listed here, with how it went.' }}
      />
      {opened && (
        <AttemptDialog
          title={opened.title}
          to={opened.to}
          badge={badgeOf(opened)}
          delivery={opened}
          again={
            opened.canResend && {
              label: 'Resend',
              icon: RotateCw,
              run: () => resend.mutateAsync({ id: opened.id }),
            }
          }
          onClose={() => state.change({ delivery: '' })}
        />
      )}
    </>
  );
}
