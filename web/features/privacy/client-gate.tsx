import { Eraser, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { RecordSkeleton } from '#web/ui/record/record-page.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { privacyActions } from './privacy-actions.ts';

/** Leads from a merged client to the kept one, and says what became of one who was trashed or erased. */
export function ClientGate({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const viewer = useViewer();
  const { search } = useLocation();
  const { data, isPending } = trpc.clients.whereabouts.useQuery({ id }, { gcTime: 0 });
  const restore = trpc.trash.restore.useMutation();

  if (isPending) return <RecordSkeleton />;
  if (!data || data.state === 'here') return children;
  if (data.state === 'merged') return <Navigate replace to={linkTo.client(data.into) + search} />;

  const day = formatDay(manilaDay(data.since));
  if (data.state === 'erased') {
    const message = `Their details were removed for good on ${day}. Issued invoices and payments stay in the books.`;
    return (
      <>
        <DocumentTitle>Erased client</DocumentTitle>
        <EmptyState icon={Eraser} heading="h1" title="This client was erased" message={message} />
      </>
    );
  }
  return (
    <>
      <DocumentTitle>In the trash</DocumentTitle>
      <EmptyState
        icon={Trash2}
        heading="h1"
        title={`${data.name ?? 'This client'} is in the trash`}
        message={`Moved there on ${day}. ${data.name ? 'Their enquiries and open quotes come back with them.' : 'A manager can restore them.'}`}
      >
        {data.name && (
          <ActionButton
            variant="solid"
            action={{ label: 'Restore', icon: Undo2, run: () => restore.mutateAsync({ type: 'client', id }) }}
          />
        )}
        <ActionMenu actions={privacyActions(viewer, id)} />
      </EmptyState>
    </>
  );
}
