import type { ReactNode } from 'react';
import * as z from 'zod';
import { travellerFields } from '#shared/features/travellers.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { TravellerFields } from './traveller-fields.tsx';
import { type Traveller, valuesOf } from './traveller.ts';

const schema = travellerFields
  .extend({ removePassport: z.boolean() })
  .transform(({ removePassport, ...fields }) =>
    removePassport ? { ...fields, passportNumber: null } : fields,
  );

// The library would otherwise keep what was sent, number and all, for five minutes.
const FORGET = { gcTime: 0 };

interface NewProps {
  clientId: string;
  start: Partial<Traveller>;
  onAdded?: (traveller: Traveller) => void;
  onClose: () => void;
}

export function NewTravellerDialog({ clientId, start, onAdded, onClose }: NewProps): ReactNode {
  const create = trpc.travellers.create.useMutation(FORGET);
  const form = useActionForm({
    schema,
    defaultValues: valuesOf(start),
    submit: (values) => create.mutateAsync({ ...values, clientId }),
    onSaved: (traveller) => {
      toast.success(`${traveller.name} added`);
      onAdded?.(traveller);
      onClose();
    },
  });

  return (
    <FormDialog wide form={form} title="New traveller" submitLabel="Add traveller" onClose={onClose}>
      <TravellerFields control={form.control} />
    </FormDialog>
  );
}

export function EditTravellerDialog({
  traveller,
  onClose,
}: {
  traveller: Traveller;
  onClose: () => void;
}): ReactNode {
  const { id } = traveller;
  const update = trpc.travellers.update.useMutation(FORGET);
  const form = useActionForm({
    schema,
    defaultValues: valuesOf(traveller),
    submit: (values, version) => update.mutateAsync({ ...values, id, version }),
    editing: {
      version: traveller.version,
      loadLatest: async () => {
        const latest = await trpcClient.travellers.get.query({ id });
        return { version: latest.version, values: valuesOf(latest) };
      },
    },
    onSaved: () => {
      toast.success('Changes saved');
      onClose();
    },
  });

  return (
    <FormDialog wide form={form} title="Edit traveller" submitLabel="Save changes" onClose={onClose}>
      <TravellerFields control={form.control} maskedPassport={traveller.maskedPassport} />
    </FormDialog>
  );
}
