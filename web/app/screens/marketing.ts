import { lazily } from '#web/ui/lazy.ts';
import type { Screens } from './screens.ts';

export const marketingScreens: Screens = {
  tabs: [
    {
      section: '/marketing',
      parent: { id: 'emails', label: 'Emails' },
      id: 'campaigns',
      label: 'Campaigns',
      Content: lazily(async () => (await import('#web/features/marketing/campaign-list.tsx')).CampaignList),
    },
    {
      section: '/marketing',
      id: 'lead-sources',
      label: 'Lead sources',
      needs: ['crm:view'],
      Content: lazily(async () => (await import('#web/features/marketing/lead-sources.tsx')).LeadSources),
    },
  ],
  pages: [
    {
      path: '/campaigns/new',
      needs: ['marketing:create'],
      Page: lazily(async () => (await import('#web/features/marketing/campaign-editor.tsx')).NewCampaignPage),
    },
    {
      path: '/campaigns/:id',
      needs: ['marketing:view'],
      Page: lazily(async () => (await import('#web/features/marketing/campaign-page.tsx')).CampaignPage),
    },
    {
      path: '/campaigns/:id/edit',
      needs: ['marketing:edit'],
      Page: lazily(
        async () => (await import('#web/features/marketing/campaign-editor.tsx')).EditCampaignPage,
      ),
    },
  ],
};
