import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { useOpenedRow } from '#web/ui/list/use-opened-row.ts';
import { DeliveryDialog } from './delivery-dialog.tsx';
import { DeliveryStatus, logPollMs, OUTGOING_LABELS } from './delivery-status.tsx';

export function DeliveryLog(): ReactNode {
  const state = useListState({
    sorts: { created: 'desc' },
    filters: { status: { label: 'Status', options: OUTGOING_LABELS } },
  });
  const query = trpc.mail.deliveries.useInfiniteQuery(state.input, {
    ...PAGED,
    refetchInterval: ({ state: { data } }) => logPollMs(data?.pages),
  });
  const { opened, href } = useOpenedRow('email', query.data?.pages);

  return (
    <>
      <List
        noun={['email', 'emails']}
        state={state}
        query={query}
        href={href}
        columns={[
          { header: 'Subject', cell: ({ subject }) => subject },
          { header: 'To', cell: ({ to }) => to.join(', ') },
          { header: 'Status', width: 170, cell: (delivery) => <DeliveryStatus delivery={delivery} /> },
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
        phoneRow={(delivery) => ({
          title: delivery.subject,
          subtitle: delivery.to.join(', '),
          status: <DeliveryStatus delivery={delivery} />,
        })}
        firstUse={{
          icon: MailCheck,
          message: 'Every email that Lakbay tries to send is listed here, with how it went.',
        }}
      />
      {opened && <DeliveryDialog delivery={opened} onClose={() => state.change({ email: '' })} />}
    </>
  );
}
