import type { Screens } from './screens.ts';

export const cancellationScreens: Screens = {
  tabs: [],
  pages: [],
};
