import type { Screens } from './screens.ts';

export const channelsScreens: Screens = {
  tabs: [],
  pages: [],
};
