import { clientLinksRouter } from '#server/features/client-links/router.ts';
import { settingsRouter } from '#server/features/settings/router.ts';
import { settingsRoutes } from '#server/features/settings/routes.ts';
import type { Mount } from './mount.ts';

export const settingsMount = {
  procedures: {
    settings: settingsRouter,
    clientLinks: clientLinksRouter,
  },
  routes: [...settingsRoutes],
  handlers: [],
} satisfies Mount;
