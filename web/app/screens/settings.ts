import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const settingsScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'agency',
      label: 'Agency',
      Content: lazily(
        async () => (await import('#web/features/settings/agency-settings.tsx')).AgencySettings,
      ),
    },
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'client-links',
      label: 'Client links',
      needs: ['admin'],
      Content: lazily(
        async () => (await import('#web/features/client-links/link-settings.tsx')).LinkSettings,
      ),
    },
  ],
  pages: [],
};
