import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const birthdaysScreens: Screens = {
  tabs: [
    {
      section: '/marketing',
      parent: { id: 'emails', label: 'Emails' },
      id: 'automations',
      label: 'Automations',
      Content: lazily(
        async () => (await import('#web/features/birthdays/automations-tab.tsx')).AutomationsTab,
      ),
    },
  ],
  pages: [],
};
