import { Merge, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { MergeWithDialog } from '#web/features/merge/merge-with-dialog.tsx';
import type { Action, Maybe } from '#web/ui/action.tsx';
import { toast } from '#web/ui/toast.ts';
import { privacyActions } from './privacy-actions.ts';

/** Merge, trash, download and erase, for the client page. Render `dialog` somewhere on it. */
export function useClientMenu({ id, name }: { id: string; name: string }): {
  actions: Maybe<Action>[];
  dialog: ReactNode;
} {
  const can = useCan();
  const navigate = useNavigate();
  const [merging, setMerging] = useState(false);
  const trash = trpc.clients.trash.useMutation();
  const restore = trpc.trash.restore.useMutation();
  const [download, erase] = privacyActions(useViewer(), id);

  async function moveToTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`${name} moved to the trash`, { undo: () => restore.mutateAsync({ type: 'client', id }) });
    await navigate('/crm?tab=clients');
  }

  return {
    actions: [
      can('crm:edit') && { label: 'Merge with a duplicate', icon: Merge, run: () => setMerging(true) },
      download,
      can('crm:delete') && { label: 'Move to trash', icon: Trash2, danger: true, run: moveToTrash },
      erase,
    ],
    dialog: merging && <MergeWithDialog keepId={id} onClose={() => setMerging(false)} />,
  };
}
