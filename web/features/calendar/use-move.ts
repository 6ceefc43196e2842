import { type Day, formatDay } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { toast } from '#web/ui/toast.ts';
import { BOOKING_STAYS } from '../trips/dates-apart.tsx';
import type { AskScope } from './use-scope.tsx';
import type { Item } from './wording.ts';

export type NewTimes = { startDate: Day } & Partial<Pick<Item, 'startTime' | 'endDate' | 'endTime'>>;

/** False when the person backs out. */
export type Move = (item: Item, times: NewTimes) => Promise<boolean>;

/** Each kind of record moves by its own act, so that whatever hangs on it follows. */
export function useMove(askScope: AskScope): Move {
  const event = trpc.calendar.update.useMutation();
  const trip = trpc.trips.move.useMutation();
  const task = trpc.tasks.reschedule.useMutation();

  return async (item, times) => {
    const { id, layer, startDate, startTime, endDate, endTime } = item;
    const version = item.version ?? 1;
    let undo: (() => Promise<unknown>) | undefined;
    let description = item.title;
    if (layer === 'trips') {
      const { booking } = await trip.mutateAsync({ id, version, startDate: times.startDate });
      if (booking) description = `${item.title}. ${BOOKING_STAYS}`;
      undo = () => trip.mutateAsync({ id, startDate });
    } else if (layer === 'tasks') {
      await task.mutateAsync({ id, dueDate: times.startDate });
      undo = () => task.mutateAsync({ id, dueDate: startDate });
    } else {
      const scope = await askScope('Move', item);
      if (!scope) return false;
      const target = { id, scope, occurrence: item.occurrence ?? undefined };
      const moved = await event.mutateAsync({ ...target, version, ...times });
      if (scope === 'this' || !item.occurrence)
        undo = () =>
          event.mutateAsync({ ...target, version: moved.version, startDate, startTime, endDate, endTime });
    }
    toast.success(`Moved to ${formatDay(times.startDate)}`, { description, undo });
    return true;
  };
}
