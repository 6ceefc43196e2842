import type { Screens } from './screens.ts';

export const loyaltyScreens: Screens = {
  tabs: [],
  pages: [],
};
