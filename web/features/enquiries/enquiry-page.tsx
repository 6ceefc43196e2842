import { FilePlus, Pencil, Plane, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { formatParty } from '#shared/offer-wording.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Activity } from '#web/features/clients/activity.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import type { Fact } from '#web/ui/record/facts.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { EditEnquiryDialog } from './enquiry-dialogs.tsx';
import { PIPELINE_PATH, StageBadge } from './enquiry-labels.tsx';
import { moveActions, useMove } from './use-move.ts';

type WholeEnquiry = RouterOutputs['enquiries']['get'];

function factsOf(enquiry: WholeEnquiry): Maybe<Fact>[] {
  const { client, startDate, endDate, budget, quotedTotal, lostReason, notes } = enquiry;
  return [
    { label: 'Client', value: <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink> },
    lostReason && { label: 'Lost because', value: lostReason },
    { label: 'Departs', value: startDate && formatDay(startDate) },
    { label: 'Returns', value: endDate && formatDay(endDate) },
    { label: 'Party', value: formatParty(enquiry) },
    { label: 'Budget', value: budget !== null && <MoneyText amount={budget} /> },
    quotedTotal !== null && { label: 'Quoted', value: <MoneyText amount={quotedTotal} /> },
    { label: 'Owner', value: enquiry.owner.name },
    { label: 'In stage since', value: formatDay(manilaDay(enquiry.movedAt)) },
    { label: 'Created', value: formatDay(manilaDay(enquiry.createdAt)) },
    notes && { label: 'Notes', value: notes },
  ];
}

function Quotes({ quotes }: Pick<WholeEnquiry, 'quotes'>): ReactNode {
  return (
    <Section title="Quotes">
      <SimpleTable
        label="Quotes"
        rows={quotes}
        columns={[
          { header: 'Quote', cell: ({ id, number }) => <TextLink to={linkTo.quote(id)}>{number}</TextLink> },
          { header: 'Title', hideOnPhone: true, cell: ({ title }) => title },
          {
            header: 'Booking',
            cell: ({ booking }) =>
              booking && <TextLink to={linkTo.booking(booking.id)}>{booking.number}</TextLink>,
          },
          { header: 'Total', align: 'end', cell: ({ total }) => <MoneyText {...total} /> },
        ]}
      />
    </Section>
  );
}

function EnquiryRecord({ enquiry }: { enquiry: WholeEnquiry }): ReactNode {
  const { id, clientId, destination, quotes, trashed } = enquiry;
  const can = useCan();
  const navigate = useNavigate();
  const [editing, setEditing] = useState(false);
  const { move } = useMove();
  const trash = trpc.enquiries.trash.useMutation();
  const restore = trpc.enquiries.restore.useMutation();
  const addNote = trpc.clientOverview.addRecordNote.useMutation();
  const mayEdit = can('crm:edit') && !trashed;
  const booking = quotes.find((quote) => quote.booking)?.booking;

  const bringBack = (): Promise<void> => restore.mutateAsync({ id });
  async function putInTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`${destination} moved to the trash`, { undo: bringBack });
    await navigate(PIPELINE_PATH);
  }

  const writeQuote: Maybe<Action> = can('crm:create') &&
    !trashed && { label: 'Write a quote', icon: FilePlus, to: `/quotes/new?enquiryId=${id}` };
  const nextStep = booking
    ? { label: 'Open booking', icon: Plane, to: linkTo.booking(booking.id) }
    : writeQuote;

  return (
    <RecordPage
      back={{ to: PIPELINE_PATH, label: 'Pipeline' }}
      title={destination}
      subtitle={`Enquiry from ${enquiry.client.name}`}
      status={<StageBadge stage={enquiry.stage} />}
      notice={
        trashed && <Notice tone="warning">This enquiry is in the trash, and counts in no total.</Notice>
      }
      primaryAction={
        trashed ? can('crm:delete') && { label: 'Restore', icon: Undo2, run: bringBack } : nextStep
      }
      secondaryAction={mayEdit && { label: 'Edit', icon: Pencil, run: () => setEditing(true) }}
      menuActions={[
        booking && writeQuote,
        ...(mayEdit ? moveActions(enquiry, move) : []),
        can('crm:delete') &&
          !trashed && { label: 'Move to trash', icon: Trash2, danger: true, run: putInTrash },
      ]}
      facts={factsOf(enquiry)}
    >
      {quotes.length > 0 && <Quotes quotes={quotes} />}
      <Section title="Activity">
        <Activity
          clientId={clientId}
          recordId={id}
          onAddNote={mayEdit && ((body) => addNote.mutateAsync({ record: { type: 'enquiry', id }, body }))}
        />
      </Section>
      {editing && <EditEnquiryDialog enquiry={enquiry} onClose={() => setEditing(false)} />}
    </RecordPage>
  );
}

export function EnquiryPage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.enquiries.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(enquiry) => <EnquiryRecord key={id} enquiry={enquiry} />}
    </Loaded>
  );
}
