import { emailsRouter, mailRouter } from '#server/features/mail/router.ts';
import type { Mount } from './mount.ts';

export const mailMount = {
  procedures: {
    emails: emailsRouter,
    mail: mailRouter,
  },
  routes: [],
  handlers: [],
} satisfies Mount;
