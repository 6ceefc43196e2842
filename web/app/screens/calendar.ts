import type { Screens } from './screens.ts';

export const calendarScreens: Screens = {
  tabs: [],
  pages: [],
};
