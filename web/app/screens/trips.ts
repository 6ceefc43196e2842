import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const tripsScreens: Screens = {
  tabs: [
    {
      section: '/operations',
      id: 'trip-planner',
      label: 'Trip planner',
      Content: lazily(async () => (await import('#web/features/trips/trip-list.tsx')).TripList),
    },
  ],
  pages: [
    {
      path: '/trips/:id',
      needs: ['operations:view'],
      Page: lazily(async () => (await import('#web/features/tasks/trip-with-tasks.tsx')).TripWithTasks),
    },
  ],
};
