import { Check, Pencil, Plane, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { formatMoney } from '#shared/currency.ts';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { confirm } from '#web/ui/confirm.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { LinesTable } from './lines-table.tsx';
import { type Quote, QUOTE_STATUS } from './quote-labels.ts';
import { clientFact, neighbourFact, rateFact, RecordActivity, travelFacts } from './record-parts.tsx';
import { Status } from './statuses.tsx';

function QuoteRecord({ quote }: { quote: Quote }): ReactNode {
  const { id, number, client, status, booking, enquiry, validUntil } = quote;
  const navigate = useNavigate();
  const accept = trpc.quotes.accept.useMutation();
  const decline = trpc.quotes.decline.useMutation();
  const trash = trpc.quotes.trash.useMutation();
  const restore = trpc.trash.restore.useMutation();
  const mayTrash = useCan()('crm:delete') && status === 'draft';
  const mayDecide = useCan()('crm:edit') && (status === 'draft' || status === 'pending');

  const askToAccept = (): Promise<boolean> =>
    confirm({
      title: `Did ${client.name} say yes?`,
      message: `This makes a booking for ${formatMoney(quote.total, quote.currency)}, and ${number} can no longer be changed.`,
      confirmLabel: 'Make the booking',
      run: async () => navigate(linkTo.booking((await accept.mutateAsync({ id })).bookingId)),
    });
  const askToDecline = (): Promise<boolean> =>
    confirm({
      title: `Mark ${number} as declined?`,
      message: 'It can then be neither changed nor accepted.',
      confirmLabel: 'Mark as declined',
      danger: true,
      run: () => decline.mutateAsync({ id }),
    });

  async function moveToTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`${number} moved to the trash`, { undo: () => restore.mutateAsync({ type: 'quote', id }) });
    await navigate('/quotes');
  }

  return (
    <RecordPage
      back={{ to: '/quotes', label: 'Quotes' }}
      title={quote.title}
      subtitle={`Quote ${number}`}
      status={<Status {...QUOTE_STATUS[status]} />}
      primaryAction={
        booking
          ? { label: 'Open booking', icon: Plane, to: linkTo.booking(booking.id) }
          : mayDecide && { label: 'Client said yes', icon: Check, run: askToAccept }
      }
      secondaryAction={
        mayDecide && status === 'draft' && { label: 'Edit', icon: Pencil, to: `${linkTo.quote(id)}/edit` }
      }
      menuActions={[
        mayDecide && { label: 'Mark as declined', icon: X, danger: true, run: askToDecline },
        mayTrash && { label: 'Move to trash', icon: Trash2, danger: true, run: moveToTrash },
      ]}
      facts={[
        clientFact(quote),
        enquiry && {
          label: 'Enquiry',
          value: <TextLink to={linkTo.enquiry(enquiry.id)}>{enquiry.destination}</TextLink>,
        },
        neighbourFact('booking', booking),
        ...travelFacts(quote),
        { label: 'Valid until', value: validUntil && formatDay(validUntil) },
        rateFact(quote),
        { label: 'Owner', value: quote.owner.name },
        { label: 'Created', value: formatDay(manilaDay(quote.createdAt)) },
      ]}
    >
      <LinesTable document={quote} />
      <RecordActivity type="quote" record={quote} />
    </RecordPage>
  );
}

export function QuotePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.quotes.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(quote) => <QuoteRecord key={id} quote={quote} />}
    </Loaded>
  );
}
