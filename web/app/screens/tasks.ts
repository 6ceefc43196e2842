import type { Screens } from './screens.ts';

export const tasksScreens: Screens = {
  tabs: [],
  pages: [],
};
