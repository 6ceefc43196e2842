import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { addDays, addMonths, manilaDay } from '#shared/days.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { PricingFields } from '#web/features/quotes/document-fields.tsx';
import { liveTotals } from '#web/features/quotes/document-values.ts';
import { LineEditor } from '#web/features/quotes/line-editor.tsx';
import { LinesTable } from '#web/features/quotes/lines-table.tsx';
import { PlanFields, type Span } from '#web/features/quotes/plan-editor.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Section } from '#web/ui/page.tsx';
import { DUE_DATE_HINT, type Invoice } from './invoice-labels.tsx';
import type { InvoiceValues } from './invoice-values.ts';

function suggestSpan(): Span {
  const first = addDays(manilaDay(new Date()), 7);
  return { first, last: addMonths(first, 2) };
}

/** `booked` is a booking's draft, whose lines are shown and not typed. */
export function InvoiceFields({ booked }: { booked?: Invoice }): ReactNode {
  const { control } = useFormContext<InvoiceValues>();
  const [plan, lines = [], currency = BASE_CURRENCY, exchangeRate] = useWatch({
    control,
    name: ['plan', 'lines', 'currency', 'exchangeRate'],
  });
  const { total = 0 } = booked ?? liveTotals({ lines, currency, exchangeRate });

  return (
    <>
      <FieldRow>
        <ClientPicker control={control} name="clientId" label="Client" />
        {plan.length === 0 && (
          <DayField control={control} name="dueDate" label="Due date" hint={DUE_DATE_HINT} />
        )}
        <TextField control={control} name="orderReference" label="Order reference" />
        {!booked && <PricingFields />}
      </FieldRow>
      <Section title="Lines">
        {booked ? <LinesTable document={booked} /> : <LineEditor path="lines" />}
      </Section>
      <PlanFields
        totals={[{ prefix: '', total }]}
        currency={booked?.currency ?? currency}
        span={suggestSpan}
      />
    </>
  );
}
