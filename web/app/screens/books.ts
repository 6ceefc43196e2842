import type { Screens } from './screens.ts';

export const booksScreens: Screens = {
  tabs: [],
  pages: [],
};
