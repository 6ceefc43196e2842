import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const automationScreens: Screens = {
  tabs: [],
  pages: [
    {
      path: '/marketing/automations/:key',
      needs: ['marketing:view'],
      Page: lazily(async () => (await import('#web/features/automation/rule-page.tsx')).RulePage),
    },
    {
      path: '/templates/emails/:id',
      needs: ['tools_settings:view'],
      Page: lazily(
        async () => (await import('#web/features/email-templates/email-template-page.tsx')).EmailTemplatePage,
      ),
    },
  ],
};
