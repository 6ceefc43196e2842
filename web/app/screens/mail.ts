import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const mailScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'mail',
      label: 'Mail',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/mail/mail-settings.tsx')).MailSettings),
    },
  ],
  pages: [],
};
