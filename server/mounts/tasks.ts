import { announceAssignment } from '#server/features/tasks/assignment.ts';
import { travelHandlers } from '#server/features/tasks/follow-travel.ts';
import { checklistsRouter, tasksRouter } from '#server/features/tasks/router.ts';
import type { Mount } from './mount.ts';

export const tasksMount = {
  procedures: { tasks: tasksRouter, checklists: checklistsRouter },
  routes: [],
  handlers: [...travelHandlers, announceAssignment],
} satisfies Mount;
