import type { Screens } from './screens.ts';

export const automationScreens: Screens = {
  tabs: [],
  pages: [],
};
