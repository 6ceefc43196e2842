import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const calendarScreens: Screens = {
  tabs: [
    {
      section: '/operations',
      id: 'calendar',
      label: 'Calendar',
      Content: lazily(
        async () =>
          (await import('#web/features/google-calendar/calendar-with-google.tsx')).CalendarWithGoogle,
      ),
    },
  ],
  pages: [
    {
      path: '/events/:id',
      needs: ['operations:view'],
      Page: lazily(async () => (await import('#web/features/calendar/event-page.tsx')).EventPage),
    },
  ],
};
