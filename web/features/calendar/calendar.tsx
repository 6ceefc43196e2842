import { Button, Stack } from '@chakra-ui/react';
import { keepPreviousData } from '@tanstack/react-query';
import { Flag, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionMenu } from '#web/ui/action-menu.tsx';
import { type Action, attempt, type Maybe } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { FailedState } from '#web/ui/states.tsx';
import { useCreateAction } from '#web/ui/use-create-action.ts';
import { EventDialog, type Slot } from './event-dialog.tsx';
import { Grid } from './grid.tsx';
import { HolidaysDialog, type HolidayYear, loadHolidays } from './holidays-dialog.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { Toolbar } from './toolbar.tsx';
import { useCalendarState } from './use-calendar-state.ts';
import { useEventActions } from './use-event-actions.tsx';
import { useMove } from './use-move.ts';
import type { Item } from './wording.ts';

export interface CalendarProps {
  /** What later features add to the toolbar's menu. */
  menuActions?: readonly Maybe<Action>[];
  /** Shown at the end of the row of layers. */
  status?: ReactNode;
}

export function Calendar({ menuActions = [], status }: CalendarProps): ReactNode {
  const can = useCan();
  const state = useCalendarState();
  const query = trpc.calendar.window.useQuery(
    { ...state.window, layers: state.layers },
    { placeholderData: keepPreviousData },
  );
  const events = useEventActions();
  const move = useMove(events.askScope);
  const create = useCreateAction();
  const [opened, setOpened] = useState<Item>();
  const [selected, setSelected] = useState<Slot>();
  const [holidays, setHolidays] = useState<HolidayYear>();

  const editHolidays = async (day: string): Promise<void> =>
    setHolidays(await loadHolidays(Number(day.slice(0, 4))));
  const usualSlot = { startDate: state.date, startTime: '09:00', endDate: null, endTime: null };
  const slot = can('operations:create') && (selected ?? (create.isOpen && usualSlot));

  return (
    <Stack gap="3">
      <Toolbar state={state} status={status}>
        {can('operations:create') && (
          <Button mdDown={{ flex: 1 }} onClick={create.open}>
            <Plus /> New event
          </Button>
        )}
        <ActionMenu
          actions={[
            can('operations:edit') && {
              label: `Edit holidays in ${state.date.slice(0, 4)}`,
              icon: Flag,
              run: () => editHolidays(state.date),
            },
            ...menuActions,
          ]}
        />
      </Toolbar>
      {query.data && query.data.capped.length > 0 && (
        <Notice tone="warning">{[...new Set(query.data.capped)].join(' ')} Try a shorter view.</Notice>
      )}
      {query.error && !query.data ? (
        <FailedState error={query.error} onRetry={query.refetch} />
      ) : (
        <Grid
          state={state}
          items={query.data?.items}
          move={move}
          onOpen={setOpened}
          onSelect={(times) =>
            setSelected({ ...times, endDate: times.endDate === times.startDate ? null : times.endDate })
          }
        />
      )}
      {opened && (
        <ItemDialog
          item={opened}
          events={events}
          move={move}
          onEditHolidays={() => void attempt(() => editHolidays(opened.startDate))}
          onClose={() => setOpened(undefined)}
        />
      )}
      {slot && (
        <EventDialog
          subject={{ slot }}
          onClose={() => (selected ? setSelected(undefined) : create.close())}
        />
      )}
      {holidays && <HolidaysDialog {...holidays} onClose={() => setHolidays(undefined)} />}
      {events.dialogs}
    </Stack>
  );
}
