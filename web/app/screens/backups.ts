import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const backupsScreens: Screens = {
  tabs: [
    {
      section: '/admin',
      id: 'backups',
      label: 'Backups',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/backups/backups-tab.tsx')).BackupsTab),
    },
  ],
  pages: [],
};
