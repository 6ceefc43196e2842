import type { Screens } from './screens.ts';

export const calendarFilesScreens: Screens = {
  tabs: [],
  pages: [],
};
