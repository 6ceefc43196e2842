import { Box } from '@chakra-ui/react';
import { Banknote, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Status, statusLabels } from '#web/features/quotes/statuses.tsx';
import { List } from '#web/ui/list/list.tsx';
import { PAGED, useListState } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { PaymentDialog } from './payment-dialog.tsx';
import { PAYMENT_STATUS } from './payment-labels.ts';

function QueueNotice(): ReactNode {
  const waiting = trpc.payments.list.useQuery({ status: 'awaiting_verification', limit: 1 }).data?.total;
  if (!waiting) return null;
  return (
    <Box mb="3">
      <Notice tone="warning">
        <TextLink to="/payments?status=awaiting_verification&sort=date&order=asc">
          {waiting === 1 ? '1 payment awaits' : `${waiting} payments await`} verification
        </TextLink>
      </Notice>
    </Box>
  );
}

export function PaymentList({ clientId }: { clientId?: string }): ReactNode {
  const mayCreate = useCan()('finance:create');
  const create = useCreateAction();
  const state = useListState({
    sorts: { date: 'desc', amount: 'desc' },
    filters: {
      status: { label: 'Status', options: statusLabels(PAYMENT_STATUS) },
      method: { label: 'Method', options: METHOD_LABELS },
      show: {
        label: 'Show',
        options: {
          credit: 'Credit left',
          deposits: 'Deposit held',
          refunded: 'Refunded',
          missing_2307: 'Form 2307 missing',
        },
      },
    },
    daySpan: 'Paid',
  });
  const filter = { ...state.input, clientId };
  const query = trpc.payments.list.useInfiniteQuery(filter, PAGED);

  return (
    <>
      {!clientId && !filter.status && <QueueNotice />}
      <List
        noun={['payment', 'payments']}
        state={state}
        query={query}
        exported={{ list: 'payments', filter }}
        href={({ id }) => linkTo.payment(id)}
        columns={[
          { header: 'Number', width: 128, cell: ({ number }) => number },
          !clientId && { header: 'Client', cell: ({ client }) => client.name },
          { header: 'Status', width: 110, cell: ({ status }) => <Status {...PAYMENT_STATUS[status]} /> },
          { header: 'Method', width: 120, muted: true, cell: ({ method }) => METHOD_LABELS[method] },
          { header: 'Reference', muted: true, secondary: true, cell: ({ reference }) => reference },
          { header: 'Date', sort: 'date', width: 120, muted: true, cell: ({ date }) => formatDay(date) },
          filter.show === 'credit' && {
            header: 'Credit left',
            align: 'end',
            width: 130,
            cell: ({ credit, currency }) => <MoneyText amount={credit} currency={currency} />,
          },
          filter.show === 'missing_2307' && {
            header: 'Tax withheld',
            align: 'end',
            width: 130,
            cell: ({ taxWithheld, currency }) => <MoneyText amount={taxWithheld} currency={currency} />,
          },
          {
            header: 'Amount',
            sort: 'amount',
            align: 'end',
            width: 150,
            cell: ({ amount, currency }) => <MoneyText amount={amount} currency={currency} />,
          },
        ]}
        phoneRow={({ number, client, date, method, amount, currency, status }) => ({
          title: clientId ? number : client.name,
          subtitle: `${formatDay(date)} · ${METHOD_LABELS[method]}`,
          value: <MoneyText amount={amount} currency={currency} />,
          status: <Status {...PAYMENT_STATUS[status]} />,
        })}
        firstUse={{
          icon: Banknote,
          message: mayCreate
            ? 'When a client pays, record it here or on their invoice.'
            : 'Payments appear here once they are recorded.',
        }}
        primaryAction={mayCreate && { label: 'Record payment', icon: Plus, run: create.open }}
      />
      {mayCreate && create.isOpen && <PaymentDialog clientId={clientId} onClose={create.close} />}
    </>
  );
}
