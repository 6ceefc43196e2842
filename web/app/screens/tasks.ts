import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const tasksScreens: Screens = {
  tabs: [
    {
      section: '/operations',
      id: 'tasks',
      label: 'Tasks',
      Content: lazily(async () => (await import('#web/features/tasks/tasks-tab.tsx')).TasksTab),
    },
    {
      section: '/operations',
      id: 'checklists',
      label: 'Checklists',
      Content: lazily(async () => (await import('#web/features/tasks/checklists-tab.tsx')).ChecklistsTab),
    },
  ],
  pages: [
    {
      path: '/tasks/:id',
      needs: ['operations:view'],
      Page: lazily(async () => (await import('#web/features/tasks/task-page.tsx')).TaskPage),
    },
  ],
};
