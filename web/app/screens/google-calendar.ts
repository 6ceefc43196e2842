import type { Screens } from './screens.ts';

export const googleCalendarScreens: Screens = {
  tabs: [],
  pages: [],
};
