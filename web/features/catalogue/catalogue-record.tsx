import { Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';
import { RecordPage } from '#web/ui/record/record-page.tsx';
import { toast } from '#web/ui/toast.ts';
import { catalogueTab, FINANCE_SUPPLIERS } from './labels.tsx';

const LABELS = { services: 'Services', packages: 'Packages', suppliers: 'Suppliers' };

interface Props extends Pick<
  ComponentProps<typeof RecordPage>,
  'subtitle' | 'status' | 'facts' | 'children'
> {
  list: keyof typeof LABELS;
  record: { id: string; name: string; trashed: boolean };
  editor: (onClose: () => void) => ReactNode;
}

/** A service's, package's or supplier's page, with Edit and the trash. */
export function CatalogueRecord({
  list,
  record: { id, name, trashed },
  editor,
  children,
  ...page
}: Props): ReactNode {
  const can = useCan();
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(false);
  const trash = trpc[list].trash.useMutation();
  const restore = trpc[list].restore.useMutation();
  const may = (action: 'edit' | 'delete'): boolean =>
    can(`operations:${action}`) || (list === 'suppliers' && can(`finance:${action}`));
  const back = can('operations:view') ? catalogueTab(list) : FINANCE_SUPPLIERS;

  const bringBack = (): Promise<void> => restore.mutateAsync({ id });
  async function putInTrash(): Promise<void> {
    await trash.mutateAsync({ id });
    toast.success(`${name} moved to the trash`, { undo: bringBack });
    await navigate(back);
  }

  return (
    <RecordPage
      {...page}
      back={{ to: back, label: LABELS[list] }}
      title={name}
      notice={trashed && <Notice tone="warning">This is in the trash, and new quotes cannot use it.</Notice>}
      primaryAction={
        trashed
          ? may('delete') && { label: 'Restore', icon: Undo2, run: bringBack }
          : may('edit') && { label: 'Edit', icon: Pencil, run: () => setEditing(true) }
      }
      menuActions={[
        may('delete') && !trashed && { label: 'Move to trash', icon: Trash2, danger: true, run: putInTrash },
      ]}
    >
      {children}
      {isEditing && editor(() => setEditing(false))}
    </RecordPage>
  );
}
