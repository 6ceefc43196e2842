import { Text } from '@chakra-ui/react';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { CalendarRow } from './calendar-row.tsx';

export type SyncStatus = NonNullable<RouterOutputs['googleCalendar']['status']>;

/** Null while no calendar is connected. */
export function useSyncStatus(): SyncStatus | null {
  const can = useCan();
  const query = trpc.googleCalendar.status.useQuery(undefined, {
    enabled: can('operations:view'),
    refetchInterval: ({ state: { data } }) => (data?.isSyncing ? 1500 : Boolean(data) && 30_000),
  });
  return query.data ?? null;
}

/** The calendar's connection, with how its sync stands. */
export function CalendarSyncRow({ children }: { children?: ReactNode }): ReactNode {
  const status = useSyncStatus();
  const syncNow = trpc.googleCalendar.syncNow.useMutation();
  if (!status) return <CalendarRow />;
  const { isSyncing, syncedAt, problem } = status;
  const lastSync = syncedAt ? `Synced ${formatInstant(syncedAt)}` : 'Not synced yet';

  return (
    <CalendarRow
      detail={
        <>
          <Text aria-live="polite">{isSyncing ? 'Syncing…' : lastSync}</Text>
          {problem && <Text color="fg.error">{problem}</Text>}
        </>
      }
    >
      <ActionButton action={{ label: 'Sync now', icon: RefreshCw, run: () => syncNow.mutateAsync() }} />
      {children}
    </CalendarRow>
  );
}
