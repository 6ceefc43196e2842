import { lazily } from '#web/ui/lazy.ts';
import type { Needs } from '../viewer.ts';
import { type PageRoute, type Screens, SETTINGS, TOOLS } from './screens.ts';

function importPages(kind: string, needs: Needs): PageRoute[] {
  return [
    {
      path: `/${kind}/import`,
      needs,
      Page: lazily(async () => (await import('#web/features/imports/imports-page.tsx')).ImportsPage),
    },
    {
      path: `/${kind}/import/:id`,
      needs,
      Page: lazily(async () => (await import('#web/features/imports/import-page.tsx')).ImportPage),
    },
  ];
}

export const clientsScreens: Screens = {
  tabs: [
    {
      section: '/crm',
      id: 'clients',
      label: 'Clients',
      Content: lazily(async () => (await import('#web/features/client-lists/client-list.tsx')).ClientList),
    },
    {
      section: '/tools-settings',
      parent: TOOLS,
      id: 'documents',
      label: 'Documents',
      Content: lazily(async () => (await import('#web/features/documents/document-list.tsx')).DocumentList),
    },
    {
      section: '/tools-settings',
      parent: TOOLS,
      id: 'trash',
      label: 'Trash',
      needs: ['crm:delete', 'operations:delete'],
      Content: lazily(async () => (await import('#web/features/trash/trash-page.tsx')).TrashPage),
    },
    {
      section: '/tools-settings',
      parent: SETTINGS,
      id: 'clients',
      label: 'Clients',
      Content: lazily(async () => (await import('#web/features/health/client-settings.tsx')).ClientSettings),
    },
  ],
  pages: [
    ...importPages('clients', ['crm:create']),
    ...importPages('services', ['operations:create']),
    ...importPages('suppliers', ['operations:create', 'finance:create']),
    {
      path: '/clients/duplicates',
      needs: ['crm:edit'],
      Page: lazily(async () => (await import('#web/features/merge/duplicates-page.tsx')).DuplicatesPage),
    },
    {
      path: '/clients/:keepId/merge/:mergeId',
      needs: ['crm:edit'],
      Page: lazily(async () => (await import('#web/features/merge/merge-page.tsx')).MergePage),
    },
    {
      path: '/clients/:id/erase',
      needs: ['admin'],
      Page: lazily(async () => (await import('#web/features/privacy/erase-page.tsx')).EraseClientPage),
    },
    {
      path: '/travellers/:id/erase',
      needs: ['admin'],
      Page: lazily(async () => (await import('#web/features/privacy/erase-page.tsx')).EraseTravellerPage),
    },
    {
      path: '/clients/:id',
      needs: ['crm:view'],
      Page: lazily(async () => (await import('#web/features/client-overview/client-page.tsx')).ClientPage),
    },
    {
      path: '/documents/:id',
      needs: ['crm:view', 'tools_settings:view'],
      Page: lazily(async () => (await import('#web/features/documents/document-page.tsx')).DocumentPage),
    },
  ],
};
