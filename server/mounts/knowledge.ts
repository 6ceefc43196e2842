import type { Mount } from './mount.ts';

export const knowledgeMount = {
  procedures: {},
  routes: [],
  handlers: [],
} satisfies Mount;
