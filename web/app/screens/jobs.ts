import type { Screens } from './screens.ts';

export const jobsScreens: Screens = {
  tabs: [],
  pages: [],
};
