import { Button } from '@chakra-ui/react';
import { Check, CircleAlert, RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { CalendarWithFiles } from '../calendar-files/calendar-with-files.tsx';
import { type SyncStatus, useSyncStatus } from '../google/calendar-sync-row.tsx';
import { SyncDialog } from './sync-dialog.tsx';

function SyncButton({ status, onClick }: { status: SyncStatus; onClick: () => void }): ReactNode {
  const { mustReconnect, problem, stuck, isSyncing } = status;
  const trouble = mustReconnect
    ? 'Reconnect Google'
    : (problem !== null || stuck.total > 0) && 'Google sync has a problem';
  if (trouble)
    return (
      <Button size="sm" variant="subtle" colorPalette="red" onClick={onClick}>
        <CircleAlert /> {trouble}
      </Button>
    );
  return (
    <Button size="sm" variant="ghost" color="fg.muted" onClick={onClick}>
      {isSyncing ? <RefreshCw /> : <Check />} {isSyncing ? 'Syncing with Google' : 'Synced with Google'}
    </Button>
  );
}

export function CalendarWithGoogle(): ReactNode {
  const dialog = useCreateAction('google');
  const status = useSyncStatus();
  const utils = trpc.useUtils();
  const { changedAt, mustReconnect } = status ?? {};

  useEffect(() => {
    if (changedAt) void utils.calendar.window.invalidate();
  }, [utils, changedAt]);
  useEffect(() => {
    if (mustReconnect) void utils.google.own.invalidate();
  }, [utils, mustReconnect]);

  return (
    <>
      <CalendarWithFiles
        menuActions={[{ label: 'Sync with Google', icon: RefreshCw, run: dialog.open }]}
        status={status && <SyncButton status={status} onClick={dialog.open} />}
      />
      {dialog.isOpen && <SyncDialog onClose={dialog.close} />}
    </>
  );
}
