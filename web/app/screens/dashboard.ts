import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const dashboardScreens: Screens = {
  tabs: [],
  pages: [
    {
      path: '/',
      needs: ['dashboard:view'],
      Page: lazily(async () => (await import('#web/features/dashboard/dashboard-page.tsx')).DashboardPage),
    },
  ],
};
