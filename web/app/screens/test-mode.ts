import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const testModeScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'test-mode',
      label: 'Test mode',
      needs: ['crm:create', 'operations:create', 'finance:create'],
      Content: lazily(async () => (await import('#web/features/test-mode/mode-panel.tsx')).ModePanel),
    },
  ],
  pages: [],
};
