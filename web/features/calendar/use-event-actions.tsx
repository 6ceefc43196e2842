import { type ReactNode, useState } from 'react';
import type { Scope } from '#shared/features/calendar.ts';
import { trpc, trpcClient } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';
import { EventDialog } from './event-dialog.tsx';
import { type AskScope, useScope } from './use-scope.tsx';
import type { CalendarEvent } from './wording.ts';

type Target = Pick<CalendarEvent, 'id' | 'occurrence'>;

export interface EventActions {
  edit: (target: Target) => Promise<void>;
  /** False when the person backs out. */
  remove: (target: Target) => Promise<boolean>;
  askScope: AskScope;
  dialogs: ReactNode;
}

export function useEventActions(onSaved?: (event: CalendarEvent) => unknown): EventActions {
  const { askScope, dialog } = useScope();
  const [editing, setEditing] = useState<{ event: CalendarEvent; scope: Scope }>();
  const removal = trpc.calendar.remove.useMutation();
  const restore = trpc.calendar.restore.useMutation();

  async function edit(target: Target): Promise<void> {
    const scope = await askScope('Edit', target);
    if (!scope) return;
    const event = await trpcClient.calendar.get.query({
      id: target.id,
      occurrence: target.occurrence ?? undefined,
    });
    setEditing({ event, scope });
  }

  async function remove({ id, occurrence }: Target): Promise<boolean> {
    const scope = await askScope('Delete', { occurrence });
    if (!scope) return false;
    const { trashed } = await removal.mutateAsync({ id, occurrence: occurrence ?? undefined, scope });
    if (trashed) toast.success('Event moved to the trash', { undo: () => restore.mutateAsync({ id }) });
    else toast.success('Removed from the series');
    return true;
  }

  const dialogs = (
    <>
      {dialog}
      {editing && <EventDialog subject={editing} onSaved={onSaved} onClose={() => setEditing(undefined)} />}
    </>
  );
  return { edit, remove, askScope, dialogs };
}
