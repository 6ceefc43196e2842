import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const assistantScreens: Screens = {
  tabs: [
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'assistant',
      label: 'Assistant',
      needs: ['admin'],
      Content: lazily(
        async () => (await import('#web/features/assistant/assistant-settings.tsx')).AssistantSettings,
      ),
    },
  ],
  pages: [],
};
