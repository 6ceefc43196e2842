import { emailsRouter, mailRouter } from '#server/features/mail/router.ts';
import { mailboxRouter, mailboxRoutes } from '#server/features/mailbox/router.ts';
import type { Mount } from './mount.ts';

export const mailMount = {
  procedures: {
    emails: { ...emailsRouter, ...mailboxRouter },
    mail: mailRouter,
  },
  routes: mailboxRoutes,
  handlers: [],
} satisfies Mount;
