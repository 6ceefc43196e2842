import { helpRouter, knowledgeRouter } from '#server/features/knowledge/router.ts';
import type { Mount } from './mount.ts';

export const knowledgeMount = {
  procedures: {
    knowledge: knowledgeRouter,
    help: helpRouter,
  },
  routes: [],
  handlers: [],
} satisfies Mount;
