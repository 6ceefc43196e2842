import { Flex } from '@chakra-ui/react';
import { Pencil, Plus, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { BookingList } from '#web/features/bookings/booking-list.tsx';
import { Activity } from '#web/features/clients/activity.tsx';
import { EditClientDialog } from '#web/features/clients/client-dialogs.tsx';
import { type Client, ClientStatus } from '#web/features/clients/client-labels.tsx';
import { FollowUp } from '#web/features/clients/follow-up.tsx';
import { ContractList } from '#web/features/contracts/contract-list.tsx';
import { DocumentList } from '#web/features/documents/document-list.tsx';
import { HealthCard } from '#web/features/health/health-card.tsx';
import { EnquiryList } from '#web/features/enquiries/enquiry-list.tsx';
import { InvoiceList } from '#web/features/invoices/invoice-list.tsx';
import { LoyaltySummary } from '#web/features/loyalty/loyalty-summary.tsx';
import { PaymentList } from '#web/features/payments/payment-list.tsx';
import { ClientGate } from '#web/features/privacy/client-gate.tsx';
import { useClientMenu } from '#web/features/privacy/use-client-menu.tsx';
import { QuoteList } from '#web/features/quotes/quote-list.tsx';
import { TaskPanel } from '#web/features/tasks/task-panel.tsx';
import { TravellerList } from '#web/features/travellers/traveller-list.tsx';
import { Figures } from '#web/ui/figures.tsx';
import { Initials } from '#web/ui/initials.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { clientFacts } from './client-facts.tsx';
import { ContactButtons } from './contact-buttons.tsx';

type Summary = RouterOutputs['clientOverview']['summary'];

function ClientRecord({ client, summary }: { client: Client; summary: Summary }): ReactNode {
  const can = useCan();
  const [editing, setEditing] = useState(false);
  const addNote = trpc.clients.addNote.useMutation();
  const logCall = trpc.clients.logCall.useMutation();
  const menu = useClientMenu(client);
  const { id: clientId, name } = client;
  const { money } = summary;

  return (
    <RecordPage
      back={{ to: '/crm?tab=clients', label: 'Clients' }}
      title={name}
      mark={<Initials name={name} size="lg" />}
      status={<ClientStatus status={client.status} />}
      subtitle={client.company}
      primaryAction={
        can('crm:create') && { label: 'New quote', icon: Plus, to: `/quotes/new?clientId=${clientId}` }
      }
      secondaryAction={can('crm:edit') && { label: 'Edit', icon: Pencil, run: () => setEditing(true) }}
      notice={
        <Flex gap="3" wrap="wrap" align="center" _empty={{ display: 'none' }}>
          <ContactButtons client={client} canEmail={summary.canEmail} />
          <FollowUp client={client} today={summary.today} />
        </Flex>
      }
      foldedAs="Details and health"
      menuActions={[
        money && { label: 'Statement of account', icon: ScrollText, to: `/clients/${clientId}/statement` },
        ...menu.actions,
      ]}
      facts={clientFacts(client)}
      aside={
        <>
          <HealthCard clientId={clientId} />
          <LoyaltySummary clientId={clientId} />
        </>
      }
      tabs={[
        {
          id: 'activity',
          label: 'Activity',
          content: (
            <Activity
              clientId={clientId}
              onAddNote={can('crm:edit') && ((body) => addNote.mutateAsync({ clientId, body }))}
              onLogCall={(body) => logCall.mutateAsync({ clientId, body })}
            />
          ),
        },
        {
          id: 'travellers',
          label: 'Travellers',
          count: summary.travellers,
          content: <TravellerList client={client} />,
        },
        {
          id: 'enquiries',
          label: 'Enquiries',
          count: summary.enquiries,
          content: <EnquiryList clientId={clientId} />,
        },
        { id: 'quotes', label: 'Quotes', count: summary.quotes, content: <QuoteList clientId={clientId} /> },
        {
          id: 'contracts',
          label: 'Contracts',
          count: summary.contracts,
          content: <ContractList clientId={clientId} />,
        },
        {
          id: 'bookings',
          label: 'Bookings',
          count: summary.bookings,
          content: <BookingList clientId={clientId} />,
        },
        can('operations:view') && { id: 'tasks', label: 'Tasks', content: <TaskPanel clientId={clientId} /> },
        { id: 'documents', label: 'Documents', content: <DocumentList clientId={clientId} /> },
        money && { id: 'invoices', label: 'Invoices', content: <InvoiceList clientId={clientId} /> },
        money && { id: 'payments', label: 'Payments', content: <PaymentList clientId={clientId} /> },
      ]}
    >
      {money && (
        <Figures
          figures={[
            {
              label: 'Lifetime value',
              value: <MoneyText amount={money.lifetimeValue} />,
              to: '?tab=payments',
            },
            { label: 'Balance due', value: <MoneyText amount={money.balance} />, to: '?tab=invoices' },
            { label: 'Credit', value: <MoneyText amount={money.credit} />, to: '?tab=payments' },
            money.deposits !== 0 && {
              label: 'Deposits held',
              value: <MoneyText amount={money.deposits} />,
              to: '?tab=payments',
            },
          ]}
        />
      )}
      {editing && <EditClientDialog client={client} onClose={() => setEditing(false)} />}
      {menu.dialog}
    </RecordPage>
  );
}

export function ClientPage(): ReactNode {
  const { id = '' } = useParams();
  const client = trpc.clients.get.useQuery({ id });
  const summary = trpc.clientOverview.summary.useQuery({ clientId: id });

  return (
    <ClientGate id={id}>
      <Loaded query={client} skeleton={<RecordSkeleton />}>
        {(record) => (
          <Loaded query={summary} skeleton={<RecordSkeleton />}>
            {(totals) => <ClientRecord client={record} summary={totals} />}
          </Loaded>
        )}
      </Loaded>
    </ClientGate>
  );
}
