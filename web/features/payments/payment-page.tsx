import { FileDown, Mail, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { METHOD_LABELS, receiptPath } from '#shared/features/payments.ts';
import { trpc } from '#web/app/trpc.ts';
import { EmailDialog } from '#web/features/invoices/email-dialog.tsx';
import { useBackLink } from '#web/features/invoices/use-back-link.ts';
import { clientFact, neighbourFact, rateFact, RecordActivity } from '#web/features/quotes/record-parts.tsx';
import { Status } from '#web/features/quotes/statuses.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice, ReadOnlyNotice } from '#web/ui/notice.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { type Payment, PAYMENT_STATUS } from './payment-labels.ts';
import { SameReference } from './payment-fields.tsx';
import { Allocations, Papers, Refunds } from './payment-sections.tsx';
import { RefundDialog } from './refund-dialog.tsx';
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

function PaymentRecord({ payment }: { payment: Payment }): ReactNode {
  const { id, abilities, description, currency } = payment;
  const [dialog, setDialog] = useState<'refund' | 'receipt'>();
  const close = (): void => setDialog(undefined);
  const sendReceipt = trpc.payments.sendReceipt.useMutation();
  const isLive = payment.status === 'verified' || payment.status === 'awaiting_verification';
  const back = useBackLink({ to: '/payments', label: 'Payments' }, payment.booking);
  const actions = usePaymentActions(payment);

  return (
    <RecordPage
      back={back}
      title={payment.number}
      subtitle={`${payment.isDeposit ? 'Deposit' : 'Payment'} from ${payment.client.name}`}
      status={<Status {...PAYMENT_STATUS[payment.status]} />}
      primaryAction={
        abilities.verify
          ? actions.verify
          : abilities.sendReceipt && { label: 'Send receipt', icon: Mail, run: () => setDialog('receipt') }
      }
      secondaryAction={
        abilities.reject
          ? actions.reject
          : abilities.refund && { label: 'Refund', icon: Undo2, run: () => setDialog('refund') }
      }
      menuActions={[
        payment.status === 'verified' && { label: 'Receipt PDF', icon: FileDown, href: receiptPath(id) },
        abilities.void && actions.void,
      ]}
      notice={
        <>
          <PaymentNotice payment={payment} />
          {isLive && <SameReference use={payment.sameReference} />}
        </>
      }
      facts={[
        clientFact(payment),
        neighbourFact('booking', payment.booking),
        { label: 'Date', value: formatDay(payment.date) },
        { label: 'Method', value: METHOD_LABELS[payment.method] },
        { label: 'Account', value: payment.opening ? 'Opening balance' : payment.cashAccount.name },
        payment.fee > 0 && { label: 'Fee', value: <MoneyText amount={payment.fee} currency={currency} /> },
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
      <Refunds payment={payment} />
      <Papers payment={payment} />
      <RecordActivity type="payment" record={payment} />
      {dialog === 'refund' && <RefundDialog payment={payment} onClose={close} />}
      {dialog === 'receipt' && (
        <EmailDialog
          title="Send receipt"
          clientId={payment.clientId}
          pdf={receiptPath(id)}
          send={(values) => sendReceipt.mutateAsync({ ...values, id })}
          onClose={close}
        />
      )}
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
