import type { Screens } from './screens.ts';

export const backupsScreens: Screens = {
  tabs: [],
  pages: [],
};
