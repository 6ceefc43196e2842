import type { Screens } from './screens.ts';

export const tripsScreens: Screens = {
  tabs: [],
  pages: [],
};
