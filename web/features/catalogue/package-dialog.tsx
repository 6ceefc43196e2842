import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { createPackageInput } from '#shared/features/catalogue.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { DecimalField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { AddFromCatalogue } from './add-from-catalogue.tsx';
import { editing } from './editing.ts';
import { FormCard } from './form-card.tsx';
import type { Package } from './labels.tsx';
import { anyForm, OfferFields, offerValues, PricingFields, pricingValues } from './offer-fields.tsx';

type Values = z.input<typeof createPackageInput>;

function lineValues(line: Partial<Package['lines'][number]> = {}): Values['lines'][number] {
  const { id, description = '', quantity = '1' } = line;
  return { id, description, quantity, ...pricingValues(line) };
}

function valuesOf(record?: Package): Values {
  return { ...offerValues(record), lines: record?.lines.map((line) => lineValues(line)) ?? [lineValues()] };
}

export function PackageDialog({ record, onClose }: { record?: Package; onClose: () => void }): ReactNode {
  const create = trpc.packages.create.useMutation();
  const update = trpc.packages.update.useMutation();
  const editor = editing({ noun: 'package', record, valuesOf, load: trpcClient.packages.get.query, onClose });
  const form = useActionForm({
    ...editor.form,
    schema: createPackageInput,
    submit: (values, version) =>
      record ? update.mutateAsync({ ...values, id: record.id, version }) : create.mutateAsync(values),
  });
  const { control } = form;
  const { fields, append, remove, replace } = useFieldArray({ control, name: 'lines', keyName: 'key' });
  const [currency = BASE_CURRENCY, validFrom] = useWatch({ control, name: ['currency', 'validFrom'] });

  function add(lines?: Partial<Package['lines'][number]>[]): void {
    const isBlank = form.getValues('lines').every((line) => !line.description && !line.unitPrice);
    if (lines && isBlank) replace(lines.map((line) => lineValues(line)));
    else
      append(
        (lines ?? [{}]).map((line) => lineValues(line)),
        { shouldFocus: !lines },
      );
  }

  return (
    <FormDialog form={form} wide {...editor.dialog}>
      <OfferFields
        form={anyForm(form)}
        prefixes={fields.map((_, index) => `lines.${index}.`)}
        placeholder="El Nido, 4 days and 3 nights"
      />
      {fields.map(({ key }, index) => (
        <FormCard key={key} title={`Line ${index + 1}`} onRemove={fields.length > 1 && (() => remove(index))}>
          <Grid gap="4" alignItems="start" templateColumns="minmax(0, 1fr) 5rem">
            <TextField control={control} name={`lines.${index}.description`} label="Description" />
            <DecimalField control={control} name={`lines.${index}.quantity`} label="Quantity" />
          </Grid>
          <PricingFields form={anyForm(form)} at={`lines.${index}.`} isNew={false} />
        </FormCard>
      ))}
      <AddFromCatalogue currency={currency} day={validFrom} onAdd={add} />
      <TextareaField control={control} name="description" label="About the package" rows={2} />
    </FormDialog>
  );
}
