import { Span } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useBackLink } from '#web/features/invoices/use-back-link.ts';
import { clientFact, neighbourFact, rateFact, RecordActivity } from '#web/features/quotes/record-parts.tsx';
import { Status } from '#web/features/quotes/statuses.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice, ReadOnlyNotice } from '#web/ui/notice.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { type Payment, PAYMENT_STATUS } from './payment-labels.ts';
import { usePaymentActions } from './use-payment-actions.ts';
import { useToday } from './use-today.ts';

function PaymentNotice({ payment: { status, reason, date } }: { payment: Payment }): ReactNode {
  const today = useToday();
  if (status === 'verified') return null;
  if (status !== 'awaiting_verification') {
    return (
      <ReadOnlyNotice>
        {status === 'void' ? 'Voided' : 'Rejected'}: {reason}
      </ReadOnlyNotice>
    );
  }
  return (
    <Notice tone="warning">
      This payment lowers no balance until finance verifies it.
      {date > today && ` That can be done from ${formatDay(date)}.`}
    </Notice>
  );
}

function Allocations({
  payment: { allocations, unallocated, amount, currency },
}: {
  payment: Payment;
}): ReactNode {
  return (
    <SimpleTable
      label="Invoices paid"
      rows={allocations}
      columns={[
        {
          header: 'Goes to',
          cell: ({ invoiceId, invoiceNumber, status }) => (
            <>
              <TextLink to={linkTo.invoice(invoiceId)}>{invoiceNumber}</TextLink>
              {status === 'released' && <Span color="fg.muted"> · no longer counts</Span>}
            </>
          ),
        },
        {
          header: 'Share',
          align: 'end',
          cell: (share) => <MoneyText amount={share.amount} currency={share.currency} />,
        },
      ]}
      totals={[
        unallocated > 0 && {
          label: 'Client’s credit',
          value: <MoneyText amount={unallocated} currency={currency} />,
        },
        { label: 'Amount', value: <MoneyText amount={amount} currency={currency} />, strong: true },
      ]}
    />
  );
}

function PaymentRecord({ payment }: { payment: Payment }): ReactNode {
  const { abilities, description } = payment;
  const back = useBackLink({ to: '/payments', label: 'Payments' }, payment.booking);
  const actions = usePaymentActions(payment);

  return (
    <RecordPage
      back={back}
      title={payment.number}
      subtitle={`Payment from ${payment.client.name}`}
      status={<Status {...PAYMENT_STATUS[payment.status]} />}
      primaryAction={abilities.verify && actions.verify}
      secondaryAction={abilities.reject && actions.reject}
      menuActions={[abilities.void && actions.void]}
      notice={<PaymentNotice payment={payment} />}
      facts={[
        clientFact(payment),
        neighbourFact('booking', payment.booking),
        { label: 'Date', value: formatDay(payment.date) },
        { label: 'Method', value: METHOD_LABELS[payment.method] },
        { label: 'Reference', value: payment.reference },
        description && { label: 'Description', value: description },
        rateFact(payment),
        payment.currency !== BASE_CURRENCY && {
          label: 'In pesos',
          value: <MoneyText amount={payment.baseAmount} />,
        },
        { label: 'Recorded by', value: payment.recordedBy.name },
      ]}
    >
      <Allocations payment={payment} />
      <RecordActivity type="payment" record={payment} />
    </RecordPage>
  );
}

export function PaymentPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.payments.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(payment) => <PaymentRecord key={id} payment={payment} />}
    </Loaded>
  );
}
