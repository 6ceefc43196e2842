import type { Screens } from './screens.ts';

export const googleScreens: Screens = {
  tabs: [],
  pages: [],
};
