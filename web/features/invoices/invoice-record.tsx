import { Ban, BellRing, FileDown, FileMinus, Hash, Mail, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { linkTo, pdfPath } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { Composer } from '#web/features/composer/composer.tsx';
import { InstalmentsTable } from '#web/features/quotes/instalments-table.tsx';
import { LinesTable } from '#web/features/quotes/lines-table.tsx';
import { clientFact, neighbourFact, rateFact, RecordActivity } from '#web/features/quotes/record-parts.tsx';
import type { Action } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { RecordPage } from '#web/ui/record/record-page.tsx';
import { CreditDialog } from './credit-dialog.tsx';
import { CreditNotesTable } from './credit-notes-table.tsx';
import { type Invoice, InvoiceStatus } from './invoice-labels.tsx';
import { RegisterDialog } from './register-dialog.tsx';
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
  const { total, credited, balance } = invoice;
  const isLive = status === 'sent' || status === 'paid';
  const back = useBackLink({ to: '/invoices', label: 'Invoices' }, invoice.booking);
  const issueAction = useIssueAction(invoice);
  const voidInvoice = trpc.invoices.void.useMutation();
  const [dialog, setDialog] = useState<'send' | 'remind' | 'credit' | 'register'>();
  const close = (): void => setDialog(undefined);
  const pdf = pdfPath('invoices', id);
  const pdfAction = { label: 'PDF', icon: FileDown, href: pdf };
  const editAction = abilities.edit && { label: 'Edit', icon: Pencil, to: `${linkTo.invoice(id)}/edit` };
  const nextAction = abilities.send
    ? { label: 'Email', icon: Mail, run: () => setDialog('send') }
    : editAction;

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
      subtitle={`${invoice.opening ? 'Opening balance of' : 'Invoice to'} ${billedName ?? invoice.client.name}`}
      status={<InvoiceStatus invoice={invoice} />}
      primaryAction={abilities.issue ? issueAction : abilities.collect && collectAction}
      secondaryAction={nextAction || pdfAction}
      menuActions={[
        nextAction && pdfAction,
        abilities.remind && { label: 'Send a reminder', icon: BellRing, run: () => setDialog('remind') },
        abilities.credit && { label: 'Credit note', icon: FileMinus, run: () => setDialog('credit') },
        abilities.register && {
          label: 'Registered invoice number',
          icon: Hash,
          run: () => setDialog('register'),
        },
        abilities.void && { label: 'Void', icon: Ban, danger: true, run: askToVoid },
      ]}
      notice={status === 'void' ? <ReadOnlyNotice>Voided: {invoice.voidReason}</ReadOnlyNotice> : notice}
      facts={[
        clientFact(invoice),
        billedAddress && { label: 'Address', value: billedAddress },
        invoice.billedTin && { label: 'TIN', value: invoice.billedTin },
        invoice.orderReference && { label: 'Order', value: invoice.orderReference },
        invoice.registeredNumber && { label: 'BIR invoice', value: invoice.registeredNumber },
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
      <LinesTable
        document={invoice}
        balance={issueDate ? balance : undefined}
        settled={isLive ? { credited, paid: total - credited - balance } : undefined}
      />
      <InstalmentsTable
        instalments={invoice.instalments}
        currency={invoice.currency}
        isCredited={invoice.credited > 0}
      />
      <CreditNotesTable invoice={invoice} />
      {children}
      {(dialog === 'send' || dialog === 'remind') && (
        <Composer
          title={dialog === 'send' ? `Email ${number}` : `Remind about ${number}`}
          start={{ document: { kind: dialog === 'send' ? 'invoice' : 'invoice_reminder', id } }}
          byHand={[pdfAction]}
          onClose={close}
        />
      )}
      {dialog === 'credit' && <CreditDialog invoice={invoice} onClose={close} />}
      {dialog === 'register' && <RegisterDialog invoice={invoice} onClose={close} />}
      <RecordActivity type="invoice" record={invoice} />
    </RecordPage>
  );
}
