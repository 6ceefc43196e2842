import { needs } from '#server/platform/trpc.ts';
import {
  addTaskNoteInput,
  checklistInput,
  checklistUseInput,
  createTaskInput,
  listTasksInput,
  moveTaskInput,
  rescheduleTaskInput,
  taskFilter,
  updateChecklistInput,
  updateTaskInput,
} from '#shared/features/tasks.ts';
import { byId } from '#shared/fields.ts';
import { appliedChecklists, applyChecklist, removeChecklist } from './apply-checklist.ts';
import {
  createChecklist,
  getChecklist,
  listChecklists,
  setChecklistTrashed,
  updateChecklist,
} from './checklists.ts';
import { moveTask } from './move-task.ts';
import { countTasks, getTask, listTasks } from './read-tasks.ts';
import { rescheduleTask } from './reschedule-task.ts';
import { addTaskNote, taskHistory } from './task-history.ts';
import { restoreTask, trashTask } from './trash-task.ts';
import { createTask, updateTask } from './write-task.ts';

const viewer = needs('operations:view');
const creator = needs('operations:create');
const editor = needs('operations:edit');
const deleter = needs('operations:delete');

export const tasksRouter = {
  list: viewer.input(listTasksInput.prefault({})).query(({ ctx, input }) => listTasks(ctx, input)),
  counts: viewer.input(taskFilter.prefault({})).query(({ ctx, input }) => countTasks(ctx, input)),
  get: viewer.input(byId).query(({ ctx, input }) => getTask(ctx, input.id)),
  history: viewer.input(byId).query(({ ctx, input }) => taskHistory(ctx, input.id)),
  addNote: editor.input(addTaskNoteInput).mutation(({ ctx, input }) => addTaskNote(ctx, input)),
  create: creator.input(createTaskInput).mutation(({ ctx, input }) => createTask(ctx, input)),
  update: editor.input(updateTaskInput).mutation(({ ctx, input }) => updateTask(ctx, input)),
  move: editor.input(moveTaskInput).mutation(({ ctx, input }) => moveTask(ctx, input)),
  reschedule: editor.input(rescheduleTaskInput).mutation(({ ctx, input }) => rescheduleTask(ctx, input)),
  trash: deleter.input(byId).mutation(({ ctx, input }) => trashTask(ctx, input.id)),
  restore: deleter.input(byId).mutation(({ ctx, input }) => restoreTask(ctx, input.id)),
};

export const checklistsRouter = {
  list: viewer.query(({ ctx }) => listChecklists(ctx)),
  get: viewer.input(byId).query(({ ctx, input }) => getChecklist(ctx, input.id)),
  create: creator.input(checklistInput).mutation(({ ctx, input }) => createChecklist(ctx, input)),
  update: editor.input(updateChecklistInput).mutation(({ ctx, input }) => updateChecklist(ctx, input)),
  trashed: deleter.query(({ ctx }) => listChecklists(ctx, 'trash')),
  trash: deleter.input(byId).mutation(({ ctx, input }) => setChecklistTrashed(ctx, input.id, true)),
  restore: deleter.input(byId).mutation(({ ctx, input }) => setChecklistTrashed(ctx, input.id, false)),
  applied: viewer
    .input(taskFilter.pick({ bookingId: true, tripId: true }))
    .query(({ ctx, input }) => appliedChecklists(ctx, input)),
  // Not `apply`, which tRPC's client would take for the method that every function has.
  add: creator.input(checklistUseInput).mutation(({ ctx, input }) => applyChecklist(ctx, input)),
  remove: deleter.input(checklistUseInput).mutation(({ ctx, input }) => removeChecklist(ctx, input)),
};
