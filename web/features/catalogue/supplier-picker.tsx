import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { createSupplierInput } from '#shared/features/catalogue.ts';
import { type RouterOutputs, trpc, trpcClient } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import type { FieldProps } from '#web/ui/form/field.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { type Choice, PickerField } from '#web/ui/form/picker-field.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';

export type Supplier = Pick<RouterOutputs['suppliers']['create'], 'id' | 'name'>;

const toChoice = ({ id, name }: Supplier): Choice => ({ id, label: name });

async function search(text: string): Promise<Choice[]> {
  return (await trpcClient.suppliers.list.query({ search: text, limit: 8 })).items.map(toChoice);
}

function NewSupplierDialog({ name, done }: { name: string; done: (created?: Choice) => void }): ReactNode {
  const create = trpc.suppliers.create.useMutation();
  const form = useActionForm({
    schema: createSupplierInput,
    defaultValues: { name },
    submit: (values) => create.mutateAsync(values),
    onSaved: (supplier) => done(toChoice(supplier)),
  });
  return (
    <FormDialog form={form} title="New supplier" submitLabel="Create supplier" onClose={() => done()}>
      <TextField control={form.control} name="name" label="Name" />
    </FormDialog>
  );
}

function renderCreate(name: string, done: (created?: Choice) => void): ReactNode {
  return <NewSupplierDialog name={name} done={done} />;
}

interface Props<Values extends FieldValues> extends FieldProps<Values, string> {
  /** The supplier that the form starts with. */
  initial?: Supplier | null;
}

export function SupplierPicker<Values extends FieldValues>({ initial, ...props }: Props<Values>): ReactNode {
  const can = useCan();
  if (!can('operations:view') && !can('finance:view')) return null;
  return (
    <PickerField
      {...props}
      placeholder="Search or add"
      search={search}
      load={async (id) =>
        toChoice(initial?.id === id ? initial : await trpcClient.suppliers.get.query({ id }))
      }
      renderCreate={can('operations:create') || can('finance:create') ? renderCreate : undefined}
    />
  );
}
