import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const jobsScreens: Screens = {
  tabs: [
    {
      section: '/admin',
      id: 'jobs',
      label: 'Jobs',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/jobs/jobs-tab.tsx')).JobsTab),
    },
  ],
  pages: [],
};
