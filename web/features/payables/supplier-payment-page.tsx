import { Flex } from '@chakra-ui/react';
import { Ban, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { BASE_CURRENCY, formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { payablePath, SUPPLIER_PAYMENT_KINDS, supplierCertificatePath } from '#shared/features/payables.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { AttachButton } from '#web/features/payments/attach-button.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { listPath, PaymentStatus, type SupplierPayment } from './labels.tsx';

function Certificate({ payment: { id, hasCertificate, voided } }: { payment: SupplierPayment }): ReactNode {
  const mayAttach = useCan()('finance:edit') && !voided;
  const url = supplierCertificatePath(id);
  return (
    <Section title="Form 2307">
      <Flex gap="2" wrap="wrap">
        {hasCertificate && (
          <ActionButton size="sm" action={{ label: 'Open Form 2307', icon: FileText, href: url }} />
        )}
        {mayAttach && <AttachButton label={hasCertificate ? 'Replace it' : 'Attach Form 2307'} url={url} />}
      </Flex>
    </Section>
  );
}

function PaymentRecord({ payment }: { payment: SupplierPayment }): ReactNode {
  const { id, number, kind, supplier, amount, currency, withheld, fee, exchangeGain } = payment;
  const mayVoid = useCan()('finance:delete') && !payment.voided;
  const voidPayment = trpc.supplierPayments.void.useMutation();
  const askToVoid = (): Promise<boolean> =>
    confirm({
      title: `Void ${number}?`,
      message: `It leaves the books, and ${formatMoney(amount, currency)} is no longer settled. This cannot be undone.`,
      confirmLabel: 'Void it',
      danger: true,
      reasonLabel: 'Reason',
      run: (reason) => voidPayment.mutateAsync({ id, reason }),
    });

  return (
    <RecordPage
      back={{ to: listPath('supplier-payments'), label: 'Supplier payments' }}
      title={number}
      subtitle={`${SUPPLIER_PAYMENT_KINDS[kind]} ${kind === 'payment' ? 'to' : 'from'} ${supplier?.name ?? 'a supplier'}`}
      status={<PaymentStatus payment={payment} />}
      menuActions={[mayVoid && { label: 'Void', icon: Ban, danger: true, run: askToVoid }]}
      facts={[
        {
          label: 'Supplier',
          value: supplier && <TextLink to={linkTo.supplier(supplier.id)}>{supplier.name}</TextLink>,
        },
        { label: 'Date', value: formatDay(payment.date) },
        { label: 'Account', value: payment.account },
        { label: 'Reference', value: payment.reference },
        currency !== BASE_CURRENCY && { label: 'Rate', value: `₱${payment.exchangeRate} per ${currency}` },
        exchangeGain !== 0 && {
          label: exchangeGain > 0 ? 'Exchange gain' : 'Exchange loss',
          value: formatMoney(Math.abs(exchangeGain)),
        },
        payment.voidReason && { label: 'Why void', value: payment.voidReason },
      ]}
    >
      <SimpleTable
        label="Lines settled"
        rows={payment.shares}
        columns={[
          {
            header: 'Line',
            cell: (share) => <TextLink to={payablePath(share.saleLineId)}>{share.description}</TextLink>,
          },
          { header: 'Booking', hideOnPhone: true, cell: ({ bookingNumber }) => bookingNumber },
          {
            header: 'Amount',
            align: 'end',
            cell: (share) => <MoneyText amount={share.amount} currency={currency} />,
          },
        ]}
        totals={[
          { label: 'Settled', value: <MoneyText amount={amount} currency={currency} /> },
          withheld > 0 && { label: 'Tax withheld', value: <MoneyText amount={withheld} /> },
          fee > 0 && { label: 'Bank fee', value: <MoneyText amount={fee} /> },
          {
            label: kind === 'payment' ? 'Left the account' : 'Reached the account',
            value: <MoneyText amount={payment.cashMoved} />,
            strong: true,
          },
        ]}
      />
      {withheld > 0 && <Certificate payment={payment} />}
    </RecordPage>
  );
}

export function SupplierPaymentPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={trpc.supplierPayments.get.useQuery({ id })} skeleton={<RecordSkeleton />}>
      {(payment) => <PaymentRecord key={id} payment={payment} />}
    </Loaded>
  );
}
