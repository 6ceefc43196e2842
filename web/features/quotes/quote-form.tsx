import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow, Form, FormFooter } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { ActionForm } from '#web/ui/form/use-action-form.ts';
import { LiveTotals, PricingFields } from './document-fields.tsx';
import { type DocumentValues, lineValues } from './document-values.ts';
import { EnquiryField } from './enquiry-field.tsx';
import { LineEditor } from './line-editor.tsx';
import type { Quote } from './quote-labels.ts';

export interface QuoteValues extends DocumentValues {
  /** Only while the quote is new. */
  enquiryId?: string | null;
  title: string;
  destination?: string | null;
  startDate?: string | null;
  endDate?: string | null;
  validUntil?: string | null;
}

export function quoteValues(quote: Quote): QuoteValues {
  const { clientId, title, destination, startDate, endDate, validUntil, currency } = quote;
  return {
    clientId,
    title,
    startDate,
    endDate,
    validUntil,
    currency,
    destination: destination ?? '',
    exchangeRate: currency === BASE_CURRENCY ? null : quote.exchangeRate,
    lines: quote.lines.map((line) => lineValues(line, quote)),
  };
}

export function QuoteForm({
  form,
  cancelTo,
  isNew,
}: {
  form: ActionForm<QuoteValues>;
  cancelTo: string;
  isNew?: boolean;
}): ReactNode {
  const { control } = form;
  return (
    <FormProvider {...form}>
      <Form form={form}>
        <FieldRow>
          <ClientPicker control={control} name="clientId" label="Client" />
          <TextField
            control={control}
            name="title"
            label="Title"
            placeholder="Family trip to Japan"
            autoFocus={Boolean(form.getValues('clientId'))}
          />
          <TextField control={control} name="destination" label="Destination" />
          {isNew && <EnquiryField />}
        </FieldRow>
        <Grid
          templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', lg: 'repeat(auto-fit, minmax(8rem, 1fr))' }}
          gap="4"
          mb="2"
          alignItems="start"
        >
          <DayField control={control} name="startDate" label="Departs" />
          <DayField control={control} name="endDate" label="Returns" />
          <DayField control={control} name="validUntil" label="Valid until" />
          <PricingFields />
        </Grid>
        <LineEditor />
        <FormFooter form={form} submitLabel="Save quote" cancelTo={cancelTo}>
          <LiveTotals />
        </FormFooter>
      </Form>
    </FormProvider>
  );
}
