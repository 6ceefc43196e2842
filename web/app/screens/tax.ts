import type { Screens } from './screens.ts';

export const taxScreens: Screens = {
  tabs: [],
  pages: [],
};
