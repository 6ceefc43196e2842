import * as z from 'zod';
import { clearable, day, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { plural } from '../text.ts';

const keysOf = <Key extends string>(labels: Record<Key, string>): Key[] => Object.keys(labels) as Key[];

export const TASK_STATUS_LABELS = {
  pending: 'Pending',
  in_progress: 'In progress',
  completed: 'Completed',
  cancelled: 'Cancelled',
} as const;
export type TaskStatus = keyof typeof TASK_STATUS_LABELS;
export const TASK_STATUSES = keysOf(TASK_STATUS_LABELS);

export const isOpen = (status: TaskStatus): boolean => status === 'pending' || status === 'in_progress';

export const PRIORITY_LABELS = { low: 'Low', medium: 'Medium', high: 'High', urgent: 'Urgent' } as const;
export type TaskPriority = keyof typeof PRIORITY_LABELS;

export const REPEAT_LABELS = {
  daily: 'Every day',
  weekdays: 'Every weekday',
  weekly: 'Every week',
  fortnightly: 'Every two weeks',
  monthly: 'Every month',
  month_end: 'On the last day of each month',
  quarterly: 'Every three months',
  yearly: 'Every year',
} as const;
export type Repeat = keyof typeof REPEAT_LABELS;

export const TASK_VIEW_LABELS = {
  today: 'Today',
  overdue: 'Overdue',
  upcoming: 'Upcoming',
  finished: 'Finished',
} as const;
export type TaskListView = keyof typeof TASK_VIEW_LABELS;

export const TASKS_PATH = '/operations?tab=tasks';
export const CHECKLISTS_PATH = '/operations?tab=checklists';

const status = z.enum(TASK_STATUSES, 'Choose pending, in_progress, completed or cancelled');
const priority = z.enum(keysOf(PRIORITY_LABELS), 'Choose low, medium, high or urgent');
const title = requiredText(200);
const description = clearable(text(5000));

export const createTaskInput = z.object({
  title,
  description,
  dueDate: clearable(day),
  priority: priority.optional(),
  /** Whoever makes it, unless given. */
  assigneeId: id.optional(),
  clientId: clearable(id),
  bookingId: clearable(id),
  tripId: clearable(id),
  repeat: clearable(z.enum(keysOf(REPEAT_LABELS), 'Choose how often it repeats')),
});
export type CreateTaskInput = z.output<typeof createTaskInput>;

export const updateTaskInput = createTaskInput.partial().extend({ id, version });
export type UpdateTaskInput = z.output<typeof updateTaskInput>;

export const moveTaskInput = z.object({
  id,
  status,
  /** Where the mover saw it. The move is refused if it has left there since. */
  from: status.optional(),
});
export type MoveTaskInput = z.output<typeof moveTaskInput>;

export const addTaskNoteInput = z.object({ id, body: requiredText(10_000) });
export type AddTaskNoteInput = z.output<typeof addTaskNoteInput>;

export const rescheduleTaskInput = z.object({ id, dueDate: day.nullable() });
export type RescheduleTaskInput = z.output<typeof rescheduleTaskInput>;

export const taskFilter = z.object({
  search: listInput.shape.search,
  assigneeId: id.optional(),
  priority: priority.optional(),
  clientId: id.optional(),
  bookingId: id.optional(),
  tripId: id.optional(),
});
export type TaskFilter = z.output<typeof taskFilter>;

export const listTasksInput = listInput.extend({
  ...taskFilter.shape,
  sort: z.enum(['due', 'moved']).default('due'),
  status: status.optional(),
  view: z.enum([...keysOf(TASK_VIEW_LABELS), 'open']).optional(),
});
export type ListTasksInput = z.output<typeof listTasksInput>;

export const TIMING_LABELS = {
  before_departure: 'before departure',
  after_return: 'after the return',
} as const;
export type Timing = keyof typeof TIMING_LABELS;

export function timingInWords(timing: Timing, days: number): string {
  if (days > 0) return `${plural(days, 'day')} ${TIMING_LABELS[timing]}`;
  return timing === 'before_departure' ? 'On the day of departure' : 'On the day of the return';
}

export const SCOPE_LABELS = {
  domestic: 'Domestic bookings',
  international: 'International bookings',
  every: 'Every booking',
  none: 'None: only by hand',
} as const;
export type Scope = keyof typeof SCOPE_LABELS;

export const MAX_CHECKLIST_ITEMS = 50;
const DAYS = 'Enter 0 to 730 days';

export const checklistInput = z.object({
  name: requiredText(100),
  scope: z.enum(keysOf(SCOPE_LABELS), 'Choose which bookings get it'),
  items: z
    .array(
      z.object({
        title,
        description,
        priority: priority.default('medium'),
        timing: z.enum(keysOf(TIMING_LABELS), 'Choose before or after the trip').default('before_departure'),
        days: z.int(DAYS).min(0, DAYS).max(730, DAYS),
      }),
    )
    .min(1, 'Add at least one item')
    .max(MAX_CHECKLIST_ITEMS, `Use at most ${MAX_CHECKLIST_ITEMS} items`),
});
export type ChecklistInput = z.output<typeof checklistInput>;

export const updateChecklistInput = checklistInput.extend({ id, version });
export type UpdateChecklistInput = z.output<typeof updateChecklistInput>;

export const checklistUseInput = z
  .object({ checklistId: id, bookingId: id.optional(), tripId: id.optional() })
  .refine(({ bookingId, tripId }) => !bookingId !== !tripId, {
    path: ['bookingId'],
    message: 'Give either a booking or a trip',
  });
export type ChecklistUseInput = z.output<typeof checklistUseInput>;
