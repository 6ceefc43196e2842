import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { BASE_CURRENCY, formatMoney } from '#shared/currency.ts';
import { formatDay, manilaDay } from '#shared/days.ts';
import { MAX_SUPPLIER_SHARES } from '#shared/features/payables.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { present } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { dayText, type Line, LineStatus, listPath, NO_SUPPLIER } from './labels.tsx';
import { RecentPayments } from './supplier-payment-list.tsx';
import { useLineActions } from './use-line-actions.tsx';

type Correction = RouterOutputs['payables']['corrections'][number];

function describeChange({ from, to }: Correction): string {
  const [was, is] = [formatMoney(from.cost, from.currency), formatMoney(to.cost, to.currency)];
  return present([
    was !== is && `${was} to ${is}`,
    from.supplier !== to.supplier && `${from.supplier ?? NO_SUPPLIER} to ${to.supplier ?? NO_SUPPLIER}`,
  ]).join(' · ');
}

function Corrections({ id }: { id: string }): ReactNode {
  const query = trpc.payables.corrections.useQuery({ id });
  return (
    <Loaded query={query} skeleton={null}>
      {(rows) =>
        rows.length > 0 && (
          <Section title="Corrections">
            <SimpleTable
              label="Corrections"
              rows={rows}
              columns={[
                {
                  header: 'Change',
                  cell: (row) => (
                    <>
                      {describeChange(row)}
                      <Text color="fg.muted">{row.reason}</Text>
                    </>
                  ),
                },
                { header: 'Date', align: 'end', cell: ({ at }) => formatDay(manilaDay(at)) },
              ]}
            />
          </Section>
        )
      }
    </Loaded>
  );
}

function PayableRecord({ line }: { line: Line }): ReactNode {
  const { id, supplier, client, booking, invoice, currency, unsettled } = line;
  const { actionsFor, dialog } = useLineActions();
  const [primary, secondary, ...rest] = actionsFor(line);
  const isClaimed = unsettled.refund + unsettled.commission > 0;
  const money = (amount: number): ReactNode => <MoneyText amount={amount} currency={currency} />;
  const back =
    isClaimed && unsettled.payment === 0
      ? { to: listPath('due-from-suppliers'), label: 'Due from suppliers' }
      : { to: listPath('payables'), label: 'Payables' };

  return (
    <RecordPage
      back={back}
      title={line.description}
      subtitle={line.opening ? 'Opening balance' : undefined}
      status={<LineStatus line={line} />}
      primaryAction={primary}
      secondaryAction={secondary}
      menuActions={rest}
      facts={[
        {
          label: 'Supplier',
          value: supplier && <TextLink to={linkTo.supplier(supplier.id)}>{supplier.name}</TextLink>,
        },
        client && {
          label: 'Client',
          value: <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>,
        },
        booking && {
          label: 'Booking',
          value: <TextLink to={linkTo.booking(booking.id)}>{booking.number}</TextLink>,
        },
        invoice && {
          label: 'Invoice',
          value: <TextLink to={linkTo.invoice(invoice.id)}>{invoice.number}</TextLink>,
        },
        unsettled.payment > 0 && { label: 'Pay by', value: dayText(line.dueDate) },
        isClaimed && { label: 'Expected by', value: dayText(line.claimDueDate) },
        currency !== BASE_CURRENCY && { label: 'Sold at', value: `₱${line.exchangeRate} per ${currency}` },
      ]}
    >
      <SimpleTable
        label="Amounts"
        rows={present([
          line.kind !== 'paid_direct' && { name: 'Cost', amount: line.costMissing ? null : line.cost },
          line.kind !== 'paid_direct' && { name: 'Paid, less refunds', amount: line.paid },
          line.commission > 0 && { name: 'Commission', amount: line.commission },
          line.commission > 0 && {
            name: 'Commission received',
            amount: line.commission - unsettled.commission,
          },
        ])}
        columns={[
          { header: 'Item', cell: ({ name }) => name },
          {
            header: 'Amount',
            align: 'end',
            cell: ({ amount }) => (amount === null ? 'Not entered' : money(amount)),
          },
        ]}
        totals={[
          { label: 'You owe', value: money(unsettled.payment), strong: true },
          isClaimed && {
            label: 'Due to you',
            value: money(unsettled.refund + unsettled.commission),
            strong: true,
          },
        ]}
      />
      <RecentPayments saleLineId={id} limit={MAX_SUPPLIER_SHARES} />
      <Corrections id={id} />
      {dialog}
    </RecordPage>
  );
}

export function PayablePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.payables.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(line) => <PayableRecord key={id} line={line} />}
    </Loaded>
  );
}
