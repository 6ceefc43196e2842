import type { Screens } from './screens.ts';

export const adminScreens: Screens = {
  tabs: [],
  pages: [],
};
