import { testModeRouter } from '../features/test-mode/router.ts';
import type { Mount } from './mount.ts';

export const testModeMount = {
  procedures: { testMode: testModeRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
