import type { ReactNode } from 'react';
import type * as z from 'zod';
import { createServiceInput } from '#shared/features/catalogue.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextareaField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { editing } from './editing.ts';
import type { Service } from './labels.tsx';
import { anyForm, OfferFields, offerValues, PricingFields, pricingValues } from './offer-fields.tsx';

interface Props {
  service?: Service;
  /** Of a new service. */
  supplierId?: string;
  onClose: () => void;
}

export function ServiceDialog({ service, supplierId, onClose }: Props): ReactNode {
  const create = trpc.services.create.useMutation();
  const update = trpc.services.update.useMutation();
  const valuesOf = (record?: Service): z.input<typeof createServiceInput> => ({
    ...offerValues(record),
    ...pricingValues(record ?? { supplierId }),
  });
  const editor = editing({
    noun: 'service',
    record: service,
    valuesOf,
    load: trpcClient.services.get.query,
    onClose,
  });
  const form = useActionForm({
    ...editor.form,
    schema: createServiceInput,
    submit: (values, version) =>
      service ? update.mutateAsync({ ...values, id: service.id, version }) : create.mutateAsync(values),
  });
  return (
    <FormDialog form={form} wide {...editor.dialog}>
      <OfferFields form={anyForm(form)} prefixes={['']} placeholder="El Nido island hopping, Tour A" />
      <PricingFields form={anyForm(form)} at="" isNew={!service} />
      <TextareaField control={form.control} name="description" label="Description" rows={2} />
    </FormDialog>
  );
}
