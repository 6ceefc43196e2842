import { Award, Tag, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { tagChoice } from '#shared/features/client-lists.ts';
import { HOTNESS } from '#shared/features/clients.ts';
import { id } from '#shared/fields.ts';
import { plural } from '#shared/text.ts';
import { useCan } from '#web/app/viewer.ts';
import { TagsField } from '#web/features/clients/tags-field.tsx';
import { UserPicker } from '#web/features/users/user-picker.tsx';
import { SegmentedField } from '#web/ui/form/choice-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import type { BulkAction } from '#web/ui/list/bulk-bar.tsx';
import { assignClients, enrolClients, rateClients, tagClients } from './bulk-changes.ts';

interface Props {
  ids: string[];
  onClose: () => void;
}

function TagDialog({ ids, onClose }: Props): ReactNode {
  const form = useActionForm({
    schema: tagChoice,
    defaultValues: { tags: [], change: 'add' },
    submit: (values) => tagClients({ ids, ...values }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={`Tag ${plural(ids.length, 'client')}`}
      submitLabel="Apply"
      onClose={onClose}
    >
      <SegmentedField
        control={form.control}
        name="change"
        label="Change"
        options={{ add: 'Add', remove: 'Remove' }}
      />
      <TagsField control={form.control} name="tags" label="Tags" />
    </FormDialog>
  );
}

const newOwner = z.object({ ownerId: id });

function AssignDialog({ ids, onClose }: Props): ReactNode {
  const form = useActionForm({
    schema: newOwner,
    defaultValues: {},
    submit: ({ ownerId }) => assignClients({ ids, ownerId }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={`Assign ${plural(ids.length, 'client')}`}
      description="Their enquiries, quotes and bookings keep the owners that they have."
      submitLabel="Assign"
      onClose={onClose}
    >
      <UserPicker control={form.control} name="ownerId" label="New owner" needs={['crm:edit']} />
    </FormDialog>
  );
}

type Action = BulkAction<{ id: string }>;

export function useBulkActions(): { actions: Action[]; dialog: ReactNode } {
  const can = useCan();
  const [dialog, setDialog] = useState<ReactNode>();

  function ask(Dialog: (props: Props) => ReactNode): Action['run'] {
    return (rows) =>
      new Promise<void>((close) =>
        setDialog(<Dialog ids={rows.map((row) => row.id)} onClose={close} />),
      ).then(() => setDialog(undefined));
  }

  const actions: Action[] = [
    { label: 'Tag', icon: Tag, run: ask(TagDialog) },
    { label: 'Assign', icon: UserRound, run: ask(AssignDialog) },
    ...HOTNESS.map((hotness): Action => ({
      label: `Mark ${hotness}`,
      run: (rows) => rateClients({ ids: rows.map((row) => row.id), hotness }),
    })),
  ];
  const enrol: Action = {
    label: 'Enrol in loyalty',
    icon: Award,
    run: (rows) => enrolClients(rows.map((row) => row.id)),
  };
  return {
    actions: [...(can('crm:edit') ? actions : []), ...(can('marketing:create') ? [enrol] : [])],
    dialog,
  };
}
