import type { Screens } from './screens.ts';

export const reportsScreens: Screens = {
  tabs: [],
  pages: [],
};
