import { toolsRouter } from '#server/features/tools/router.ts';
import type { Mount } from './mount.ts';

export const toolsMount = {
  procedures: { tools: toolsRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
