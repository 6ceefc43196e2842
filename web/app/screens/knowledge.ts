import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

export const knowledgeScreens: Screens = {
  tabs: [
    {
      section: '/admin',
      id: 'knowledge-base',
      label: 'Knowledge base',
      Content: lazily(async () => (await import('#web/features/knowledge/manual.tsx')).KnowledgeBase),
    },
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'help',
      label: 'Help',
      forEveryone: true,
      Content: lazily(async () => (await import('#web/features/knowledge/manual.tsx')).Help),
    },
  ],
  pages: [],
};
