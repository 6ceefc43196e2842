import { BookmarkPlus, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { savedListName } from '#shared/features/client-lists.ts';
import { trpc } from '#web/app/trpc.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { toast } from '#web/ui/toast.ts';
import { type ClientFilter, filterLink } from './use-client-filters.ts';
import type { SavedList } from './use-list-choices.ts';

interface Props {
  filter: ClientFilter;
  /** The saved list that the filter on screen amounts to, if any. */
  saved: SavedList | undefined;
}

function NameDialog({ filter, saved, onClose }: Props & { onClose: () => void }): ReactNode {
  const save = trpc.clientLists.save.useMutation();
  const rename = trpc.clientLists.rename.useMutation();
  const form = useActionForm({
    schema: savedListName,
    defaultValues: { name: saved?.name ?? '' },
    submit: ({ name }) =>
      saved ? rename.mutateAsync({ id: saved.id, name }) : save.mutateAsync({ name, filter }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={saved ? 'Rename list' : 'Save as a list'}
      description="Only you see it. It keeps the search, filters and order, so clients come and go as they match."
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label="Name" />
    </FormDialog>
  );
}

export function SavedListControls({ filter, saved }: Props): ReactNode {
  const [naming, setNaming] = useState<Props>();
  const { mutateAsync: save } = trpc.clientLists.save.useMutation();
  const { mutateAsync: remove } = trpc.clientLists.delete.useMutation();
  const name = (): void => setNaming({ filter, saved });
  const isNarrowed = filterLink(filter) !== filterLink({ list: filter.list });

  async function deleteList({ id, ...list }: SavedList): Promise<void> {
    await remove({ id });
    toast.success(`“${list.name}” deleted`, { undo: () => save(list) });
  }

  return (
    <>
      {saved && (
        <ActionMenu
          label="Change this list"
          variant="ghost"
          actions={[
            { label: 'Rename', icon: Pencil, run: name },
            { label: 'Delete list', icon: Trash2, danger: true, run: () => deleteList(saved) },
          ]}
        />
      )}
      {!saved && isNarrowed && (
        <ActionButton variant="ghost" action={{ label: 'Save as a list', icon: BookmarkPlus, run: name }} />
      )}
      {naming && <NameDialog {...naming} onClose={() => setNaming(undefined)} />}
    </>
  );
}
