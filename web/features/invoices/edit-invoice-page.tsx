import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { Navigate, useNavigate, useParams } from 'react-router';
import type * as z from 'zod';
import { createInvoiceInput } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { LiveTotals } from '#web/features/quotes/document-fields.tsx';
import { Form, FormFooter } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Page } from '#web/ui/page.tsx';
import { RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { InvoiceFields } from './invoice-fields.tsx';
import type { Invoice } from './invoice-labels.tsx';
import { checkedBy, type InvoiceValues, invoiceValues } from './invoice-values.ts';

const schema = checkedBy(createInvoiceInput.partial({ lines: true }));

function DraftEditor({ invoice }: { invoice: Invoice }): ReactNode {
  const { id, number, booking } = invoice;
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const update = trpc.invoices.update.useMutation();
  const back = { to: linkTo.invoice(id), label: number };
  const form = useActionForm<InvoiceValues, z.output<typeof schema>, Invoice>({
    schema,
    defaultValues: invoiceValues(invoice),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: invoice.version,
      loadLatest: async () => {
        const latest = await utils.client.invoices.get.query({ id });
        return { version: latest.version, values: invoiceValues(latest) };
      },
    },
    onSaved: () => navigate(back.to, { replace: true }),
  });

  return (
    <Page
      title={`Edit ${number}`}
      subtitle={booking && `Its lines come from ${booking.number}.`}
      back={back}
      width="medium"
    >
      <FormProvider {...form}>
        <Form form={form}>
          <InvoiceFields booked={booking ? invoice : undefined} />
          <FormFooter form={form} submitLabel="Save draft" cancelTo={back.to}>
            {!booking && <LiveTotals path="lines" />}
          </FormFooter>
        </Form>
      </FormProvider>
    </Page>
  );
}

export function EditInvoicePage(): ReactNode {
  const { id = '' } = useParams();
  const query = trpc.invoices.get.useQuery({ id });
  return (
    <Loaded query={query} skeleton={<RecordSkeleton />}>
      {(invoice) =>
        invoice.abilities.edit ? (
          <DraftEditor key={id} invoice={invoice} />
        ) : (
          <Navigate replace to={linkTo.invoice(id)} />
        )
      }
    </Loaded>
  );
}
