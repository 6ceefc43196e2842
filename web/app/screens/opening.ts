import { lazily } from '#web/ui/lazy.ts';
import { BOOKS, type Screens } from './screens.ts';

export const openingScreens: Screens = {
  tabs: [
    {
      section: '/finance',
      parent: BOOKS,
      id: 'opening',
      label: 'Opening balances',
      Content: lazily(async () => (await import('#web/features/opening/opening-page.tsx')).OpeningPage),
    },
  ],
  pages: [],
};
