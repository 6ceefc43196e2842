import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const googleScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'google',
      label: 'Google',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/google/google-settings.tsx')).GoogleSettings),
    },
  ],
  pages: [],
};
