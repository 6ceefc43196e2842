import type { Screens } from './screens.ts';

export const notificationsScreens: Screens = {
  tabs: [],
  pages: [],
};
