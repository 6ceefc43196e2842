import type { Screens } from './screens.ts';

export const openingScreens: Screens = {
  tabs: [],
  pages: [],
};
