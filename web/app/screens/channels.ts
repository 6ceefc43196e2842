import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const channelsScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'notifications',
      label: 'Notifications',
      needs: ['admin'],
      Content: lazily(
        async () => (await import('#web/features/channels/channel-settings.tsx')).ChannelSettings,
      ),
    },
  ],
  pages: [],
};
