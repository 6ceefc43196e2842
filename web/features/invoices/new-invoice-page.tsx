import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { type CreateInvoiceInput, createInvoiceInput } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useStartingClient } from '#web/features/clients/use-starting-client.ts';
import { LiveTotals } from '#web/features/quotes/document-fields.tsx';
import { Form, FormFooter } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Page } from '#web/ui/page.tsx';
import { InvoiceFields } from './invoice-fields.tsx';
import type { Invoice } from './invoice-labels.tsx';
import { blankInvoice, checkedBy, type InvoiceValues } from './invoice-values.ts';

export function NewInvoicePage(): ReactNode {
  const { clientId, back } = useStartingClient({ to: '/invoices', label: 'Invoices' });
  const navigate = useNavigate();
  const create = trpc.invoices.create.useMutation();
  const form = useActionForm<InvoiceValues, CreateInvoiceInput, Invoice>({
    schema: checkedBy(createInvoiceInput),
    defaultValues: blankInvoice(clientId),
    submit: (values) => create.mutateAsync(values),
    onSaved: ({ id }) => navigate(linkTo.invoice(id), { replace: true }),
  });

  return (
    <Page
      title="New invoice"
      subtitle="For a sale with no booking. A booking is invoiced from its own page."
      back={back}
      width="medium"
    >
      <FormProvider {...form}>
        <Form form={form}>
          <InvoiceFields />
          <FormFooter form={form} submitLabel="Create draft" cancelTo={back.to}>
            <LiveTotals path="lines" />
          </FormFooter>
        </Form>
      </FormProvider>
    </Page>
  );
}
