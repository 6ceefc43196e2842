import type { Screens } from './screens.ts';

export const marketingScreens: Screens = {
  tabs: [],
  pages: [],
};
