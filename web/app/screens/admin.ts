import { lazily } from '#web/ui/lazy.ts';
import { type Screens, SETTINGS } from './screens.ts';

/** It is listed before the other tabs of Admin, so that `/admin` opens on it. */
export const overviewScreens: Screens = {
  tabs: [
    {
      section: '/admin',
      id: 'overview',
      label: 'Overview',
      Content: lazily(async () => (await import('#web/features/admin/overview-tab.tsx')).OverviewTab),
    },
  ],
  pages: [],
};

export const adminScreens: Screens = {
  tabs: [
    {
      section: '/admin',
      id: 'audit-log',
      label: 'Audit log',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/audit/audit-list.tsx')).AuditList),
    },
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'integrations',
      label: 'Integrations',
      needs: ['admin'],
      Content: lazily(async () => (await import('#web/features/admin/integrations-tab.tsx')).IntegrationsTab),
    },
  ],
  pages: [
    {
      path: '/admin/audit/:id',
      needs: ['admin'],
      Page: lazily(async () => (await import('#web/features/audit/entry-page.tsx')).EntryPage),
    },
  ],
};
