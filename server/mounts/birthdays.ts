import { birthdaysRouter } from '#server/features/birthdays/router.ts';
import type { Mount } from './mount.ts';

export const birthdaysMount = {
  procedures: { birthdays: birthdaysRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
