import { Flex, Link, Span, Text } from '@chakra-ui/react';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Minor } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { FILE_KIND_LABELS, paymentFilePath, paymentFilesPath } from '#shared/features/payments.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { AttachButton } from './attach-button.tsx';
import type { Payment } from './payment-labels.ts';

interface Props {
  payment: Payment;
}

export function Allocations({ payment }: Props): ReactNode {
  const { allocations, amount, currency, booking, taxWithheld, refunded } = payment;
  const money = (value: Minor): ReactNode => <MoneyText amount={value} currency={currency} />;
  const deposit =
    payment.status === 'awaiting_verification' && payment.isDeposit ? payment.unallocated : payment.deposit;
  const credit = payment.unallocated - deposit;
  const rows = allocations.map((share) => ({
    to: (
      <>
        <TextLink to={linkTo.invoice(share.invoiceId)}>{share.invoiceNumber}</TextLink>
        {share.status === 'released' && <Span color="fg.muted"> · no longer counts</Span>}
      </>
    ),
    share: (
      <Span textDecoration={share.status === 'released' ? 'line-through' : undefined}>
        <MoneyText amount={share.amount} currency={share.currency} />
      </Span>
    ),
  }));

  return (
    <SimpleTable
      label="Invoices paid"
      rows={deposit > 0 ? [...rows, { to: `Deposit on ${booking?.number}`, share: money(deposit) }] : rows}
      columns={[
        { header: 'Goes to', cell: ({ to }) => to },
        { header: 'Share', align: 'end', cell: ({ share }) => share },
      ]}
      totals={[
        credit > 0 && { label: 'Client’s credit', value: money(credit) },
        refunded > 0 && { label: 'Refunded', value: money(refunded) },
        taxWithheld > 0 && { label: 'Less tax withheld', value: money(taxWithheld) },
        { label: 'Received', value: money(amount), strong: true },
      ]}
    />
  );
}

export function Refunds({ payment: { refunds, currency, abilities } }: Props): ReactNode {
  const voidRefund = trpc.payments.voidRefund.useMutation();
  if (refunds.length === 0) return null;

  const askToVoid = (id: string, number: string): Promise<boolean> =>
    confirm({
      title: `Void ${number}?`,
      message:
        'The money counts as paid again. A credit note that went with it stays. This cannot be undone.',
      reasonLabel: 'Reason',
      confirmLabel: 'Void refund',
      danger: true,
      run: (reason) => voidRefund.mutateAsync({ id, reason }),
    });

  return (
    <Section title="Refunds">
      <SimpleTable
        label="Refunds"
        rows={refunds}
        columns={[
          {
            header: 'Number',
            cell: ({ number, reason, voidReason }) => (
              <>
                {number}
                <Text color="fg.muted" fontSize="xs">
                  {voidReason ? `Voided: ${voidReason}` : reason}
                </Text>
              </>
            ),
          },
          { header: 'Date', hideOnPhone: true, cell: ({ date }) => formatDay(date) },
          {
            header: 'Amount',
            align: 'end',
            cell: ({ amount, voidReason }) => (
              <Span textDecoration={voidReason ? 'line-through' : undefined}>
                <MoneyText amount={amount} currency={currency} />
              </Span>
            ),
          },
          abilities.voidRefund && {
            header: 'Actions',
            controls: true,
            align: 'end',
            cell: ({ id, number, voidReason }) =>
              !voidReason && (
                <Flex my="-1" justify="end">
                  <ActionButton size="xs" action={{ label: 'Void', run: () => askToVoid(id, number) }} />
                </Flex>
              ),
          },
        ]}
      />
    </Section>
  );
}

export function Papers({ payment: { id, files, taxWithheld, status, abilities } }: Props): ReactNode {
  const detach = trpc.payments.detach.useMutation();
  const lacksForm = taxWithheld > 0 && !files.some(({ kind }) => kind === 'form_2307');
  if (files.length === 0 && !abilities.attach) return null;

  const askToRemove = (fileId: string): Promise<boolean> =>
    confirm({
      title: 'Remove this file?',
      message: 'It is deleted for good. The payment stays as it is.',
      confirmLabel: 'Remove file',
      danger: true,
      run: () => detach.mutateAsync({ id: fileId }),
    });
  const buttons = (
    <Flex gap="2" wrap="wrap" justify="end">
      {taxWithheld > 0 && (
        <AttachButton label="Attach Form 2307" url={`${paymentFilesPath(id)}?kind=form_2307`} />
      )}
      <AttachButton label="Attach proof" url={paymentFilesPath(id)} />
    </Flex>
  );

  return (
    <Section title="Files" actions={abilities.attach && buttons}>
      {lacksForm && status === 'verified' && (
        <Notice tone="warning">Ask the client for the Form 2307 that backs the tax they withheld.</Notice>
      )}
      {files.length === 0 && <Text color="fg.muted">No proof is attached.</Text>}
      {files.map((file) => (
        <Flex
          key={file.id}
          align="center"
          justify="space-between"
          px="3"
          minH="10"
          borderWidth="1px"
          borderRadius="l3"
        >
          <Link href={paymentFilePath(file.id)} target="_blank" rel="noreferrer">
            <FileText size={14} />
            {FILE_KIND_LABELS[file.kind]}
          </Link>
          {abilities.detach && (
            <ActionButton
              size="xs"
              variant="ghost"
              action={{ label: 'Remove', run: () => askToRemove(file.id) }}
            />
          )}
        </Flex>
      ))}
    </Section>
  );
}
