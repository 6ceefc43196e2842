import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import type * as z from 'zod';
import { BASE_CURRENCY } from '#shared/currency.ts';
import {
  type Contact,
  createSupplierInput,
  MAX_CONTACTS,
  SUPPLIER_TYPES,
} from '#shared/features/catalogue.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { SelectField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { CountField, DecimalField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { CURRENCY_OPTIONS, editing } from './editing.ts';
import { FormCard } from './form-card.tsx';
import type { WholeSupplier } from './labels.tsx';

function contactValues({ name, role, email, phone }: Partial<Contact> = {}): Contact {
  return { name: name ?? '', role: role ?? '', email: email ?? '', phone: phone ?? '' };
}

function valuesOf(supplier?: WholeSupplier): z.input<typeof createSupplierInput> {
  const { name = '', type = 'other', currency = BASE_CURRENCY, commissionPercent = null } = supplier ?? {};
  return {
    name,
    type,
    currency,
    commissionPercent,
    terms: supplier?.terms ?? '',
    payDaysAfterSale: supplier?.payDaysAfterSale ?? null,
    payDaysBeforeTravel: supplier?.payDaysBeforeTravel ?? null,
    address: supplier?.address ?? '',
    notes: supplier?.notes ?? '',
    contacts: supplier?.contacts.map((contact) => contactValues(contact)) ?? [contactValues()],
  };
}

export function SupplierDialog({
  supplier,
  onClose,
}: {
  supplier?: WholeSupplier;
  onClose: () => void;
}): ReactNode {
  const seesCosts = useCan()('costs:view');
  const create = trpc.suppliers.create.useMutation();
  const update = trpc.suppliers.update.useMutation();
  const editor = editing({
    noun: 'supplier',
    record: supplier,
    valuesOf,
    load: trpcClient.suppliers.get.query,
    onClose,
  });
  const form = useActionForm({
    ...editor.form,
    schema: createSupplierInput,
    submit: (values, version) =>
      supplier ? update.mutateAsync({ ...values, id: supplier.id, version }) : create.mutateAsync(values),
  });
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'contacts' });

  return (
    <FormDialog form={form} wide {...editor.dialog}>
      <TextField control={control} name="name" label="Name" />
      <FieldRow>
        <SelectField control={control} name="type" label="Type" options={SUPPLIER_TYPES} />
        <SelectField control={control} name="currency" label="Bills in" options={CURRENCY_OPTIONS} />
        {seesCosts && (
          <DecimalField control={control} name="commissionPercent" label="Commission rate" suffix="%" />
        )}
      </FieldRow>
      <TextField
        control={control}
        name="terms"
        label="Terms"
        placeholder="Full payment 14 days before arrival"
      />
      <FieldRow>
        <CountField control={control} name="payDaysAfterSale" label="Days to pay after a sale" />
        <CountField control={control} name="payDaysBeforeTravel" label="Days to pay before travel" />
      </FieldRow>
      {fields.map(({ id }, index) => (
        <FormCard key={id} title={`Contact ${index + 1}`} onRemove={() => remove(index)}>
          <FieldRow>
            <TextField control={control} name={`contacts.${index}.name`} label="Person" />
            <TextField
              control={control}
              name={`contacts.${index}.role`}
              label="Role"
              placeholder="Reservations"
            />
          </FieldRow>
          <FieldRow>
            <TextField control={control} name={`contacts.${index}.email`} label="Email" type="email" />
            <TextField control={control} name={`contacts.${index}.phone`} label="Phone" type="tel" />
          </FieldRow>
        </FormCard>
      ))}
      {fields.length < MAX_CONTACTS && (
        <Button variant="outline" alignSelf="start" onClick={() => append(contactValues())}>
          <Plus /> Add a contact
        </Button>
      )}
      <TextField control={control} name="address" label="Address" />
      <TextareaField control={control} name="notes" label="Notes" rows={2} />
    </FormDialog>
  );
}
