import { Ban, FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { InstalmentsTable } from '#web/features/quotes/instalments-table.tsx';
import { LinesTable } from '#web/features/quotes/lines-table.tsx';
import { clientFact, neighbourFact, rateFact, RecordActivity } from '#web/features/quotes/record-parts.tsx';
import type { Action } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { RecordPage } from '#web/ui/record/record-page.tsx';
import { type Invoice, InvoiceStatus } from './invoice-labels.tsx';
import { useBackLink } from './use-back-link.ts';
import { useIssueAction } from './use-issue-action.ts';

interface Props {
  invoice: Invoice;
  /** Payments are a later feature, which gives their action, their notice and, as children, their table. */
  collectAction: Action;
  notice: ReactNode;
  children: ReactNode;
}

export function InvoiceRecord({ invoice, collectAction, notice, children }: Props): ReactNode {
  const { id, number, status, abilities, issueDate, billedName, billedAddress } = invoice;
  const back = useBackLink({ to: '/invoices', label: 'Invoices' }, invoice.booking);
  const issueAction = useIssueAction(invoice);
  const voidInvoice = trpc.invoices.void.useMutation();

  const askToVoid = (): Promise<boolean> =>
    confirm({
      title: `Void ${number}?`,
      message:
        'Nothing more will be owed on it, and anything paid becomes the client’s credit. This cannot be undone.',
      reasonLabel: 'Reason',
      confirmLabel: 'Void invoice',
      danger: true,
      run: (reason) => voidInvoice.mutateAsync({ id, reason }),
    });

  return (
    <RecordPage
      back={back}
      title={number}
      subtitle={`Invoice to ${billedName ?? invoice.client.name}`}
      status={<InvoiceStatus invoice={invoice} />}
      primaryAction={abilities.issue ? issueAction : abilities.collect && collectAction}
      secondaryAction={{ label: 'PDF', icon: FileDown, href: pdfPath('invoices', id) }}
      menuActions={[abilities.void && { label: 'Void', icon: Ban, danger: true, run: askToVoid }]}
      notice={status === 'void' ? <ReadOnlyNotice>Voided: {invoice.voidReason}</ReadOnlyNotice> : notice}
      facts={[
        clientFact(invoice),
        billedAddress && { label: 'Address', value: billedAddress },
        neighbourFact('booking', invoice.booking),
        { label: 'Issued', value: issueDate && formatDay(issueDate) },
        { label: 'Due', value: formatDay(invoice.dueDate) },
        invoice.instalments.length > 0 &&
          invoice.nextDue && {
            label: 'Next due',
            value: `${formatMoney(invoice.nextDue.amount, invoice.currency)} by ${formatDay(invoice.nextDue.dueDate)}`,
          },
        rateFact(invoice),
      ]}
    >
      <LinesTable document={invoice} balance={issueDate ? invoice.balance : undefined} />
      <InstalmentsTable instalments={invoice.instalments} currency={invoice.currency} />
      {children}
      <RecordActivity type="invoice" record={invoice} />
    </RecordPage>
  );
}
