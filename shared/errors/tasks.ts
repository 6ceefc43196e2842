import type { Refusals } from './refusals.ts';

export const tasksErrors = {
  TASK_MOVED: [
    'CONFLICT',
    'This task has changed meanwhile, and is now {status}. Reload to see where it stands.',
  ],
  CHECKLIST_APPLIED: [
    'CONFLICT',
    '“{name}” is already on this {record}. Remove it first to start it afresh.',
  ],
  TOO_MANY_CHECKLISTS: ['CONFLICT', 'There are already {limit} checklists. Move one to the trash first.'],
} as const satisfies Refusals;
