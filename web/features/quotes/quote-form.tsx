import { Box, Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FormProvider, useFormContext, useWatch } from 'react-hook-form';
import { linkTo } from '#shared/links.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { CheckboxField } from '#web/ui/form/choice-fields.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { Form, FormFooter } from '#web/ui/form/form.tsx';
import { CountField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { Page, Section } from '#web/ui/page.tsx';
import { LiveTotals, PricingFields } from './document-fields.tsx';
import { EnquiryField } from './enquiry-field.tsx';
import { OptionsEditor } from './options-editor.tsx';
import { PlanEditor } from './plan-editor.tsx';
import type { Quote } from './quote-labels.ts';
import type { QuoteValues } from './quote-values.ts';
import { SaveMark } from './save-mark.tsx';
import { useQuoteDraft } from './use-quote-draft.ts';

/** A saved quote stays with its client and its enquiry. */
function HeadingFields({ isSaved, isNew }: { isSaved: boolean; isNew: boolean }): ReactNode {
  const { control, getValues } = useFormContext<QuoteValues>();
  return (
    <>
      <Grid templateColumns="repeat(auto-fit, minmax(12rem, 1fr))" gap="4" alignItems="start">
        <ClientPicker control={control} name="clientId" label="Client" disabled={isSaved} />
        <TextField
          control={control}
          name="title"
          label="Title"
          placeholder="Family trip to Japan"
          autoFocus={Boolean(getValues('clientId'))}
        />
        <TextField control={control} name="destination" label="Destination" />
        {isNew && <EnquiryField disabled={isSaved} />}
      </Grid>
      <Grid templateColumns="repeat(auto-fit, minmax(8.5rem, 1fr))" gap="4" alignItems="start">
        <DayField control={control} name="startDate" label="Departs" />
        <DayField control={control} name="endDate" label="Returns" />
        <CountField control={control} name="adults" label="Adults" />
        <CountField control={control} name="children" label="Children" />
        <DayField control={control} name="validUntil" label="Valid until" />
        <PricingFields />
      </Grid>
    </>
  );
}

function TermsFields(): ReactNode {
  const { control } = useFormContext<QuoteValues>();
  return (
    <Section title="On the client’s copy">
      <Grid templateColumns={{ md: 'repeat(2, minmax(0, 1fr))' }} gap="4" alignItems="start">
        <TextareaField
          control={control}
          name="inclusions"
          label="Inclusions"
          placeholder="One on each line"
          rows={4}
        />
        <TextareaField
          control={control}
          name="exclusions"
          label="Exclusions"
          placeholder="One on each line"
          rows={4}
        />
        <Stack gridColumn="1 / -1" gap="3">
          <TextareaField control={control} name="terms" label="Terms" rows={4} />
          <CheckboxField
            control={control}
            name="packagePrice"
            label="Show one package total, with no amounts on the lines"
          />
        </Stack>
      </Grid>
    </Section>
  );
}

/** Several options show their totals beside their names. */
function SoleTotals(): ReactNode {
  const count = useWatch<QuoteValues, 'options'>({ name: 'options' }).length;
  return count === 1 && <LiveTotals path="options.0.lines" />;
}

interface Props {
  values: QuoteValues;
  loaded?: Quote;
  /** Where to go back to until it has been saved. */
  from: { to: string; label: string };
}

export function QuoteForm({ values, loaded, from }: Props): ReactNode {
  const { form, quote, state } = useQuoteDraft(values, loaded);
  const back = quote ? { to: linkTo.quote(quote.id), label: quote.number } : from;
  return (
    <Page
      title={quote ? `Edit ${quote.number}` : 'New quote'}
      subtitle={
        loaded && loaded.revision > 1 && `Version ${loaded.revision}. Nothing is on offer until you send it.`
      }
      back={back}
      width="medium"
    >
      <FormProvider {...form}>
        <Form form={form}>
          <HeadingFields isSaved={Boolean(quote)} isNew={!loaded} />
          <Stack gap="7" my="2" css={{ '& :is(input, textarea, button)': { scrollMarginBottom: '32' } }}>
            <OptionsEditor />
            <PlanEditor />
            <TermsFields />
          </Stack>
          <FormFooter form={form} submitLabel="Save quote" cancelTo={quote ? undefined : from.to}>
            <Box flexBasis={{ base: 'full', md: 'auto' }} me="6" _empty={{ display: 'none' }}>
              <SoleTotals />
            </Box>
            <SaveMark state={state} />
          </FormFooter>
        </Form>
      </FormProvider>
    </Page>
  );
}
