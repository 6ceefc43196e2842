import { Check, Copy, FilePen, PackagePlus, Pencil, Plane, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { formatMoney } from '#shared/currency.ts';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { confirm } from '#web/ui/confirm.tsx';
import { RecordPage, RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { showsTestMode } from '#web/ui/shown-mode.ts';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { QuoteBody } from './quote-body.tsx';
import { QUOTE_DIALOGS } from './quote-dialogs.tsx';
import { type Quote, QUOTE_STATUS } from './quote-labels.ts';
import { DraftNotice, EarlierVersion, offerFacts } from './quote-versions.tsx';
import { clientFact, neighbourFact, rateFact, RecordActivity, travelFacts } from './record-parts.tsx';
import { SaleContracts } from './sale-contracts.tsx';
import { Status } from './statuses.tsx';

function QuoteRecord({ quote, aside }: { quote: Quote; aside: ReactNode }): ReactNode {
  const { id, number, client, status, booking, enquiry, revision } = quote;
  const navigate = useNavigate();
  const accept = trpc.quotes.accept.useMutation();
  const decline = trpc.quotes.decline.useMutation();
  const revise = trpc.quotes.revise.useMutation();
  const trash = trpc.quotes.trash.useMutation();
  const restore = trpc.trash.restore.useMutation();
  const [dialog, setDialog] = useState<keyof typeof QUOTE_DIALOGS>();
  const Dialog = dialog && QUOTE_DIALOGS[dialog];
  const can = useCan();
  const mayTrash = can('crm:delete') && status === 'draft';
  const mayDecide = can('crm:edit') && (status === 'draft' || status === 'pending');

  const askToAccept = (): Promise<boolean> =>
    confirm({
      title: `Did ${client.name} say yes?`,
      message: `This makes a booking for ${formatMoney(quote.total, quote.currency)}, and ${number} can no longer be changed.`,
      confirmLabel: 'Make the booking',
      run: async () => navigate(linkTo.booking((await accept.mutateAsync({ id, revision })).bookingId)),
    });
  const askToDecline = (): Promise<boolean> =>
    confirm({
      title: `Mark ${number} as declined?`,
      message: 'It can then be accepted only as a new version.',
      confirmLabel: 'Mark as declined',
      danger: true,
      run: () => decline.mutateAsync({ id }),
    });

  async function startVersion(): Promise<void> {
    await revise.mutateAsync({ id });
    await navigate(`${linkTo.quote(id)}/edit`);
  }
  const askToRevise = (): Promise<boolean> =>
    confirm({
      title: `Start version ${revision + 1} of ${number}?`,
      message: `Version ${revision} stays readable, but can no longer be accepted.`,
      confirmLabel: 'Start new version',
      run: startVersion,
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
      subtitle={`Quote ${number}${revision > 1 ? `, version ${revision}` : ''}`}
      notice={status === 'draft' && <DraftNotice quote={quote} />}
      status={<Status {...QUOTE_STATUS[status]} />}
      primaryAction={
        booking
          ? { label: 'Open booking', icon: Plane, to: linkTo.booking(booking.id) }
          : mayDecide && {
              label: 'Client said yes',
              icon: Check,
              run: quote.options.length > 1 ? () => setDialog('choose') : askToAccept,
            }
      }
      secondaryAction={
        can('crm:edit') &&
        !booking &&
        (status === 'draft'
          ? { label: 'Edit', icon: Pencil, to: `${linkTo.quote(id)}/edit` }
          : { label: 'Revise', icon: FilePen, run: status === 'pending' ? askToRevise : startVersion })
      }
      menuActions={[
        can('crm:create') && { label: 'Duplicate', icon: Copy, run: () => setDialog('duplicate') },
        can('operations:create') &&
          !showsTestMode() && {
            label: 'Save as a package',
            icon: PackagePlus,
            run: () => setDialog('package'),
          },
        mayDecide && { label: 'Mark as declined', icon: X, danger: true, run: askToDecline },
        mayTrash && { label: 'Move to trash', icon: Trash2, danger: true, run: moveToTrash },
      ]}
      aside={aside}
      facts={[
        clientFact(quote),
        enquiry && {
          label: 'Enquiry',
          value: <TextLink to={linkTo.enquiry(enquiry.id)}>{enquiry.destination}</TextLink>,
        },
        neighbourFact('booking', booking),
        ...travelFacts(quote),
        ...offerFacts(quote),
        rateFact(quote),
        { label: 'Owner', value: quote.owner.name },
        { label: 'Created', value: formatDay(manilaDay(quote.createdAt)) },
      ]}
    >
      <QuoteBody quote={quote} />
      {Dialog && <Dialog quote={quote} onClose={() => setDialog(undefined)} />}
      <SaleContracts quoteId={quote.id} />
      <RecordActivity type="quote" record={quote} />
    </RecordPage>
  );
}

/** A later feature gives the `aside`. */
export function QuotePage({ aside }: { aside: (quote: Quote) => ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const revision = Number(useSearchParams()[0].get('version')) || undefined;
  const query = trpc.quotes.get.useQuery({ id, revision });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(quote) =>
        quote.revision < quote.latestRevision ? (
          <EarlierVersion quote={quote} />
        ) : (
          <QuoteRecord key={id} quote={quote} aside={aside(quote)} />
        )
      }
    </Loaded>
  );
}
