import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import type * as z from 'zod';
import { createEnquiryInput } from '#shared/features/enquiries.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { ClientPicker } from '#web/features/clients/client-picker.tsx';
import { UserPicker } from '#web/features/users/user-picker.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { FieldRow } from '#web/ui/form/form.tsx';
import { CountField, MoneyField } from '#web/ui/form/number-fields.tsx';
import { TextareaField, TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import type { Enquiry } from './enquiry-labels.tsx';

type Values = z.input<typeof createEnquiryInput>;

const BLANK = {
  destination: '',
  startDate: null,
  endDate: null,
  adults: null,
  children: null,
  budget: null,
  notes: '',
};

function valuesOf(enquiry: Enquiry): Values {
  const { clientId, destination, startDate, endDate, adults, children, budget, notes, owner } = enquiry;
  const ownerId = owner.id;
  return { clientId, destination, startDate, endDate, adults, children, budget, ownerId, notes: notes ?? '' };
}

function EnquiryFields({ control }: { control: Control<Values> }): ReactNode {
  return (
    <>
      <TextField control={control} name="destination" label="Destination" placeholder="Osaka and Kyoto" />
      <FieldRow>
        <DayField control={control} name="startDate" label="Departs" />
        <DayField control={control} name="endDate" label="Returns" />
      </FieldRow>
      <FieldRow>
        <CountField control={control} name="adults" label="Adults" />
        <CountField control={control} name="children" label="Children" />
      </FieldRow>
      <FieldRow>
        <MoneyField control={control} name="budget" label="Budget" hint="For the whole party." />
        <UserPicker control={control} name="ownerId" label="Owner" needs={['crm:edit']} />
      </FieldRow>
      <TextareaField control={control} name="notes" label="Notes" rows={3} />
    </>
  );
}

export function NewEnquiryDialog({
  clientId,
  onClose,
}: {
  clientId?: string;
  onClose: () => void;
}): ReactNode {
  const create = trpc.enquiries.create.useMutation();
  const form = useActionForm({
    schema: createEnquiryInput,
    defaultValues: { ...BLANK, clientId, ownerId: useViewer().id },
    submit: (values) => create.mutateAsync(values),
    onSaved: ({ destination }) => {
      toast.success(`${destination} added to the pipeline`);
      onClose();
    },
  });

  return (
    <FormDialog form={form} title="New enquiry" submitLabel="Create enquiry" onClose={onClose}>
      {!clientId && <ClientPicker control={form.control} name="clientId" label="Client" />}
      <EnquiryFields control={form.control} />
    </FormDialog>
  );
}

export function EditEnquiryDialog({
  enquiry,
  onClose,
}: {
  enquiry: Enquiry;
  onClose: () => void;
}): ReactNode {
  const { id } = enquiry;
  const update = trpc.enquiries.update.useMutation();
  const form = useActionForm({
    schema: createEnquiryInput,
    defaultValues: valuesOf(enquiry),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: enquiry.version,
      loadLatest: async () => {
        const latest = await trpcClient.enquiries.get.query({ id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  });

  return (
    <FormDialog form={form} title="Edit enquiry" submitLabel="Save changes" onClose={onClose}>
      <EnquiryFields control={form.control} />
    </FormDialog>
  );
}
