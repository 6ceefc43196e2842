import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router';
import { type CreateInvoiceInput, createInvoiceInput } from '#shared/features/invoices.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { LiveTotals, PricingFields } from '#web/features/quotes/document-fields.tsx';
import { blankDocument, type DocumentValues } from '#web/features/quotes/document-values.ts';
import { LineEditor } from '#web/features/quotes/line-editor.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow, Form, FormFooter } from '#web/ui/form/form.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Page, Section } from '#web/ui/page.tsx';
import { suggestDueDate } from './due-date.ts';
import type { Invoice } from './invoice-labels.tsx';

export function NewInvoicePage(): ReactNode {
  const clientId = useSearchParams()[0].get('clientId');
  const navigate = useNavigate();
  const create = trpc.invoices.create.useMutation();
  const form = useActionForm<DocumentValues & { dueDate: string }, CreateInvoiceInput, Invoice>({
    schema: createInvoiceInput,
    defaultValues: { ...blankDocument(clientId), dueDate: suggestDueDate() },
    submit: (values) => create.mutateAsync(values),
    onSaved: ({ id }) => navigate(linkTo.invoice(id), { replace: true }),
  });
  const back = clientId
    ? { to: linkTo.client(clientId), label: 'Client' }
    : { to: '/invoices', label: 'Invoices' };

  return (
    <Page
      title="New invoice"
      subtitle="For a sale with no booking. A booking is invoiced from its own page."
      back={back}
      width="medium"
    >
      <FormProvider {...form}>
        <Form form={form}>
          <FieldRow>
            <ClientPicker control={form.control} name="clientId" label="Client" />
            <DayField control={form.control} name="dueDate" label="Due date" />
            <PricingFields />
          </FieldRow>
          <Section title="Lines">
            <LineEditor path="lines" />
          </Section>
          <FormFooter form={form} submitLabel="Create draft" cancelTo={back.to}>
            <LiveTotals path="lines" />
          </FormFooter>
        </Form>
      </FormProvider>
    </Page>
  );
}
