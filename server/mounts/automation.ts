import { automationRouter } from '#server/features/automation/router.ts';
import {
  emailTemplatesRouter,
  oneClickRoute,
  subscriptionRouter,
} from '#server/features/email-templates/router.ts';
import type { Mount } from './mount.ts';

export const automationMount = {
  procedures: {
    automation: automationRouter,
    emailTemplates: emailTemplatesRouter,
    subscription: subscriptionRouter,
  },
  routes: [oneClickRoute],
  handlers: [],
} satisfies Mount;
