import * as z from 'zod';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatDay, type Instant } from '#shared/days.ts';
import type { AddTaskNoteInput } from '#shared/features/tasks.ts';
import { day } from '#shared/fields.ts';
import { fullName } from '#shared/text.ts';
import { PERSON_REF } from '../users/user-view.ts';
import { getTask, lockTask } from './read-tasks.ts';

const MAX_ENTRIES = 200;

const TITLES: Record<string, string> = {
  'task.created': 'Added',
  'task.noted': 'Note',
  'task.updated': 'Edited',
  'task.assigned': 'Assigned',
  'task.rescheduled': 'Due date removed',
  'task.started': 'Started',
  'task.paused': 'Put back to pending',
  'task.completed': 'Completed',
  'task.cancelled': 'Cancelled',
  'task.reopened': 'Reopened',
  'task.trashed': 'Moved to the trash',
  'task.restored': 'Restored',
};

const FIELDS: Record<string, string> = {
  title: 'title',
  description: 'description',
  dueDate: 'due date',
  priority: 'priority',
  repeat: 'repeat',
  assigneeId: 'assignee',
  clientId: 'client',
  bookingId: 'booking',
  tripId: 'trip',
};

const eventData = z.object({
  noteId: z.string().optional(),
  assigneeId: z.string().optional(),
  to: day.nullish(),
  changes: z.record(z.string(), z.unknown()).optional(),
});

export interface HistoryEntry {
  id: string;
  type: string;
  title: string;
  /** A note's text. */
  body: string | null;
  by: string | null;
  at: Instant;
}

/** The latest notes and changes, newest first. */
export async function taskHistory(ctx: Context, id: string): Promise<HistoryEntry[]> {
  await getTask(ctx, id);
  const rows = await ctx.db.event.findMany({
    where: { recordId: id, type: { in: Object.keys(TITLES) } },
    include: { actor: PERSON_REF },
    orderBy: { id: 'desc' },
    take: MAX_ENTRIES,
  });
  const events = rows.map((row) => ({ ...row, ...eventData.safeParse(row.data).data }));
  const notes = await ctx.db.taskNote.findMany({
    where: { id: { in: events.flatMap(({ noteId }) => noteId ?? []) } },
  });
  const assignees = await ctx.db.user.findMany({
    ...PERSON_REF,
    where: { id: { in: events.flatMap(({ assigneeId }) => assigneeId ?? []) } },
  });

  function titleOf({ type, to, changes = {}, assigneeId }: (typeof events)[number]): string {
    const assignee = assignees.find((user) => user.id === assigneeId);
    const fields = Object.entries(FIELDS).flatMap(([field, name]) => (field in changes ? name : []));
    if (assignee) return `Assigned to ${fullName(assignee)}`;
    if (to) return `Moved to ${formatDay(to)}`;
    return fields.length > 0 ? `Changed the ${fields.join(', ')}` : (TITLES[type] ?? type);
  }

  return events.map((event) => ({
    id: String(event.id),
    type: event.type,
    title: titleOf(event),
    body: notes.find((note) => note.id === event.noteId)?.body ?? null,
    by: event.actor && fullName(event.actor),
    at: event.occurredAt.toISOString(),
  }));
}

export function addTaskNote(ctx: Context, { id, body }: AddTaskNoteInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockTask(ctx, id);
    const note = await ctx.db.taskNote.create({ data: { taskId: id, body } });
    await recordEvent(ctx, 'task.noted', task, { title: task.title, noteId: note.id });
  });
}
