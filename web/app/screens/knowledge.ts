import type { Screens } from './screens.ts';

export const knowledgeScreens: Screens = {
  tabs: [],
  pages: [],
};
