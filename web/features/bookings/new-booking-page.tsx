import { type ReactNode, useState } from 'react';
import { FormProvider, useFormContext, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import * as z from 'zod';
import { type CreateBookingInput, createBookingInput } from '#shared/features/bookings.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { useStartingClient } from '#web/features/clients/use-starting-client.ts';
import { LiveTotals, PricingFields } from '#web/features/quotes/document-fields.tsx';
import { blankDocument, type DocumentValues, liveTotals } from '#web/features/quotes/document-values.ts';
import { LineEditor } from '#web/features/quotes/line-editor.tsx';
import { PlanFields, spanOf } from '#web/features/quotes/plan-editor.tsx';
import type { PartValues } from '#web/features/quotes/quote-values.ts';
import { FieldRow, Form, FormFooter } from '#web/ui/form/form.tsx';
import { newKey } from '#web/ui/form/new-key.ts';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Page, Section } from '#web/ui/page.tsx';
import { BookingFields, type BookingValues } from './booking-fields.tsx';
import type { Booking } from './booking-labels.ts';

type Values = BookingValues & DocumentValues & { plan: PartValues[] };

const schema = z.preprocess((values: Values): unknown => values, createBookingInput);
const BLANK: BookingValues = { title: '', destination: '', startDate: null, endDate: null, domestic: false };

function BookingPlan(): ReactNode {
  const { control, getValues } = useFormContext<Values>();
  const [lines, currency, exchangeRate] = useWatch({ control, name: ['lines', 'currency', 'exchangeRate'] });
  const total = liveTotals({ lines, currency, exchangeRate }).total ?? 0;
  return (
    <PlanFields
      totals={[{ prefix: '', total }]}
      currency={currency}
      span={() => spanOf({ startDate: getValues('startDate') })}
    />
  );
}

export function NewBookingPage(): ReactNode {
  const { clientId, back } = useStartingClient({ to: '/bookings', label: 'Bookings' });
  const navigate = useNavigate();
  const [idempotencyKey] = useState(newKey);
  const create = trpc.bookings.create.useMutation();
  const form = useActionForm<Values, CreateBookingInput, Booking>({
    schema,
    defaultValues: { ...blankDocument(clientId), ...BLANK, plan: [] },
    submit: (values) => create.mutateAsync({ ...values, idempotencyKey }),
    onSaved: ({ id }) => navigate(linkTo.booking(id), { replace: true }),
  });

  return (
    <Page
      title="New booking"
      subtitle="For a sale with no quote. It makes no enquiry and moves none in the pipeline."
      back={back}
      width="medium"
    >
      <FormProvider {...form}>
        <Form form={form}>
          <FieldRow>
            <ClientPicker control={form.control} name="clientId" label="Client" />
            <PricingFields />
          </FieldRow>
          <BookingFields />
          <Section title="Lines">
            <LineEditor path="lines" />
          </Section>
          <BookingPlan />
          <FormFooter form={form} submitLabel="Create booking" cancelTo={back.to}>
            <LiveTotals path="lines" />
          </FormFooter>
        </Form>
      </FormProvider>
    </Page>
  );
}
