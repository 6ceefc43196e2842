import { type ReactNode, useState } from 'react';
import { useLocation, useParams, useSearchParams } from 'react-router';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Enquiry } from '#web/features/enquiries/enquiry-labels.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { QuoteForm } from './quote-form.tsx';
import { type Quote, QUOTE_STATUS } from './quote-labels.ts';
import { newQuoteValues, quoteValues } from './quote-values.ts';

function NewQuote({ clientId, enquiry }: { clientId: string | null; enquiry?: Enquiry }): ReactNode {
  const query = trpc.quotes.settings.useQuery();
  const list = clientId
    ? { to: linkTo.client(clientId), label: 'Client' }
    : { to: '/quotes', label: 'Quotes' };
  const from = enquiry ? { to: linkTo.enquiry(enquiry.id), label: 'Enquiry' } : list;
  return (
    <Loaded query={query}>
      {(settings) => <QuoteForm values={newQuoteValues(settings, clientId, enquiry)} from={from} />}
    </Loaded>
  );
}

function QuoteForEnquiry({ id }: { id: string }): ReactNode {
  const query = trpc.enquiries.get.useQuery({ id });
  return (
    <Loaded query={query}>{(enquiry) => <NewQuote clientId={enquiry.clientId} enquiry={enquiry} />}</Loaded>
  );
}

export function NewQuotePage(): ReactNode {
  const [params] = useSearchParams();
  // Each visit is another quote, even straight from one that has saved itself.
  const { key } = useLocation();
  const enquiryId = params.get('enquiryId');
  return enquiryId ? (
    <QuoteForEnquiry key={key} id={enquiryId} />
  ) : (
    <NewQuote key={key} clientId={params.get('clientId')} />
  );
}

function QuoteEditor({ latest }: { latest: Quote }): ReactNode {
  // The editor keeps its own version from here on, and its typing whatever happens to the quote.
  const [quote] = useState(latest);
  const back = { to: linkTo.quote(quote.id), label: quote.number };
  if (quote.status === 'draft') return <QuoteForm values={quoteValues(quote)} loaded={quote} from={back} />;
  return (
    <Page title={`Edit ${quote.number}`} back={back} width="medium">
      <ReadOnlyNotice>
        This quote is {QUOTE_STATUS[quote.status].label.toLowerCase()}. Only a draft can be changed.
        {quote.status !== 'accepted' && ' Go back and choose Revise to start a new version.'}
      </ReadOnlyNotice>
    </Page>
  );
}

export function EditQuotePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.quotes.get.useQuery({ id }, { refetchOnMount: 'always' });
  // A form that started from a cached copy would be refused as stale.
  if (!query.isFetchedAfterMount) return <LoadingState />;
  return <Loaded query={query}>{(quote) => <QuoteEditor key={id} latest={quote} />}</Loaded>;
}
