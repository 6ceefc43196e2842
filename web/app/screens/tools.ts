import type { Screens } from './screens.ts';

export const toolsScreens: Screens = {
  tabs: [],
  pages: [],
};
