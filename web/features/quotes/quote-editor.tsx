import type { ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { type CreateQuoteInput, createQuoteInput } from '#shared/features/quotes.ts';
import { linkTo } from '#shared/links.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import type { Enquiry } from '#web/features/enquiries/enquiry-labels.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Loaded, LoadingState } from '#web/ui/states.tsx';
import { blankDocument } from './document-values.ts';
import { QuoteForm, quoteValues, type QuoteValues } from './quote-form.tsx';
import { type Quote, QUOTE_STATUS } from './quote-labels.ts';

function NewQuote({ clientId, enquiry }: { clientId: string | null; enquiry?: Enquiry }): ReactNode {
  const navigate = useNavigate();
  const create = trpc.quotes.create.useMutation();
  const form = useActionForm<QuoteValues, CreateQuoteInput, Quote>({
    schema: createQuoteInput,
    defaultValues: {
      ...blankDocument(clientId),
      enquiryId: enquiry?.id ?? null,
      title: enquiry?.destination ?? '',
      destination: enquiry?.destination ?? '',
      startDate: enquiry?.startDate ?? null,
      endDate: enquiry?.endDate ?? null,
      validUntil: null,
    },
    submit: (values) => create.mutateAsync(values),
    onSaved: ({ id }) => navigate(linkTo.quote(id), { replace: true }),
  });
  const list = clientId
    ? { to: linkTo.client(clientId), label: 'Client' }
    : { to: '/quotes', label: 'Quotes' };
  const back = enquiry ? { to: linkTo.enquiry(enquiry.id), label: 'Enquiry' } : list;

  return (
    <Page title="New quote" back={back} width="medium">
      <QuoteForm form={form} cancelTo={back.to} isNew />
    </Page>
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
  const enquiryId = params.get('enquiryId');
  return enquiryId ? <QuoteForEnquiry id={enquiryId} /> : <NewQuote clientId={params.get('clientId')} />;
}

function QuoteEditor({ quote }: { quote: Quote }): ReactNode {
  const { id, number, status } = quote;
  const navigate = useNavigate();
  const update = trpc.quotes.update.useMutation();
  const form = useActionForm<QuoteValues, CreateQuoteInput, unknown>({
    schema: createQuoteInput,
    defaultValues: quoteValues(quote),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: quote.version,
      async loadLatest() {
        const latest = await trpcClient.quotes.get.query({ id });
        return { version: latest.version, values: quoteValues(latest) };
      },
    },
    onSaved: () => navigate(linkTo.quote(id), { replace: true }),
  });

  return (
    <Page title={`Edit ${number}`} back={{ to: linkTo.quote(id), label: number }} width="medium">
      {status === 'draft' || form.formState.isDirty ? (
        <QuoteForm form={form} cancelTo={linkTo.quote(id)} />
      ) : (
        <ReadOnlyNotice>
          This quote is {QUOTE_STATUS[status].label.toLowerCase()}. Only a draft can be changed.
        </ReadOnlyNotice>
      )}
    </Page>
  );
}

export function EditQuotePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.quotes.get.useQuery({ id }, { refetchOnMount: 'always' });
  // A form that started from a cached copy would be refused as stale.
  if (!query.isFetchedAfterMount) return <LoadingState />;
  return <Loaded query={query}>{(quote) => <QuoteEditor key={id} quote={quote} />}</Loaded>;
}
