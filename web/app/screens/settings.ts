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

/** It is listed last, so that it ends the row. */
export const moreSettingsScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'more',
      label: 'More',
      Content: lazily(async () => (await import('#web/features/settings/more-settings.tsx')).MoreSettings),
    },
  ],
  pages: [],
};
