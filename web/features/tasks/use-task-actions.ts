import { formatDay, type Day } from '#shared/days.ts';
import { isOpen, TASK_STATUS_LABELS, TASK_STATUSES, type TaskStatus } from '#shared/features/tasks.ts';
import { trpc } from '#web/app/trpc.ts';
import type { Action } from '#web/ui/action.tsx';
import { useMoving } from '#web/ui/board/use-moving.ts';
import { toast } from '#web/ui/toast.ts';
import type { Task } from './task-labels.tsx';

export interface TaskActions {
  move: (task: Task, status: TaskStatus) => Promise<void>;
  moving: Task[];
  reschedule: (task: Task, dueDate: Day) => Promise<void>;
  trash: (task: Task) => Promise<void>;
}

function movedInWords({ title, status: from }: Task, to: TaskStatus): string {
  if (!isOpen(to)) return `“${title}” ${to}`;
  return isOpen(from) ? `“${title}” moved to ${TASK_STATUS_LABELS[to]}` : `“${title}” reopened`;
}

/** Each offers Undo. */
export function useTaskActions(): TaskActions {
  const utils = trpc.useUtils();
  const move = trpc.tasks.move.useMutation().mutateAsync;
  const reschedule = trpc.tasks.reschedule.useMutation().mutateAsync;
  const trash = trpc.tasks.trash.useMutation().mutateAsync;
  const restore = trpc.tasks.restore.useMutation().mutateAsync;
  const { moving, whileMoving } = useMoving<Task>(() =>
    utils.invalidate(undefined, undefined, { cancelRefetch: false }),
  );

  return {
    moving,
    move: async (task, status) => {
      const { id, status: from } = task;
      if (status === from) return;
      await whileMoving({ ...task, status, completed: status === 'completed' }, async () => {
        const { next } = await move({ id, from, status });
        toast.success(movedInWords(task, status), {
          description: next?.dueDate ? `The next one is due ${formatDay(next.dueDate)}.` : undefined,
          undo: () => move({ id, from: status, status: from }),
        });
      });
    },
    reschedule: async ({ id, title, dueDate: before }, dueDate) => {
      await reschedule({ id, dueDate });
      toast.success(`“${title}” is now due ${formatDay(dueDate)}`, {
        undo: () => reschedule({ id, dueDate: before }),
      });
    },
    trash: async ({ id, title }) => {
      await trash({ id });
      toast.success(`“${title}” moved to the trash`, { undo: () => restore({ id }) });
    },
  };
}

export function moveActions(task: Task, move: TaskActions['move']): Action[] {
  const labels: Record<TaskStatus, string> = {
    pending: isOpen(task.status) ? 'Back to pending' : 'Reopen',
    in_progress: 'Mark as in progress',
    completed: 'Complete',
    cancelled: task.repeat ? 'Skip this one' : 'Cancel task',
  };
  return TASK_STATUSES.filter((status) => status !== task.status).map((status) => ({
    label: labels[status],
    run: () => move(task, status),
  }));
}
