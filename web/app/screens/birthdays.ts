import type { Screens } from './screens.ts';

export const birthdaysScreens: Screens = {
  tabs: [],
  pages: [],
};
