import type { OpenCaller } from '#server/features/assistant/caller.ts';
import { assistantRouter, streamRoute } from '#server/features/assistant/router.ts';
import { standingRouter } from '#server/features/assistant/standing.ts';
import type { Mount } from './mount.ts';

export const mountAssistant = ((openCaller) => ({
  procedures: { assistant: assistantRouter(openCaller), standing: standingRouter },
  routes: [streamRoute(openCaller)],
  handlers: [],
})) satisfies (openCaller: OpenCaller) => Mount;
