import {
  emailTemplatesRouter,
  oneClickRoute,
  subscriptionRouter,
} from '#server/features/email-templates/router.ts';
import type { Mount } from './mount.ts';

export const automationMount = {
  procedures: { emailTemplates: emailTemplatesRouter, subscription: subscriptionRouter },
  routes: [oneClickRoute],
  handlers: [],
} satisfies Mount;
