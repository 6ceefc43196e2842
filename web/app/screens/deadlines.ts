import type { Screens } from './screens.ts';

export const deadlinesScreens: Screens = {
  tabs: [],
  pages: [],
};
