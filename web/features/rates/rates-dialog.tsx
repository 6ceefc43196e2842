import { SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { DecimalText } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { setRatesInput } from '#shared/features/rates.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';

export type PresentRate = RouterOutputs['rates']['list'][number];

/** A slipped decimal point, more likely than the market. */
function isFarFrom(typed: DecimalText | null | undefined, present: DecimalText): boolean {
  return Boolean(typed) && Math.abs(Number(typed) / Number(present) - 1) > 0.2;
}

export function RatesDialog({
  table,
  day,
  onClose,
}: {
  table: PresentRate[];
  day: Day;
  onClose: () => void;
}): ReactNode {
  const set = trpc.rates.set.useMutation();
  const form = useActionForm({
    schema: setRatesInput,
    defaultValues: { day, rates: {} },
    submit: (values) => set.mutateAsync(values),
    onSaved: () => {
      toast.success('Rates saved');
      onClose();
    },
  });
  const { control } = form;
  const typed = useWatch({ control, name: 'rates' });

  return (
    <FormDialog
      form={form}
      title="Enter rates"
      description="Pesos for one unit. Leave blank those that have not changed."
      submitLabel="Save rates"
      onClose={onClose}
    >
      <DayField
        control={control}
        name="day"
        label="From"
        hint="A rate already entered for this day is replaced."
      />
      <SimpleGrid columns={{ base: 2, sm: 3 }} gap="3">
        {table.map(({ currency, present }) => (
          <DecimalField
            key={currency}
            control={control}
            name={`rates.${currency}`}
            label={currency}
            placeholder={present?.rate}
            hint={
              present && isFarFrom(typed[currency], present.rate) && `Far from ${present.rate}. Check it.`
            }
          />
        ))}
      </SimpleGrid>
    </FormDialog>
  );
}
