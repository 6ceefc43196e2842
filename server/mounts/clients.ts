import { clientListing, clientListsRouter } from '#server/features/client-lists/router.ts';
import { clientOverviewRouter } from '#server/features/client-overview/router.ts';
import { countEmailAsContact } from '#server/features/clients/record-contact.ts';
import { clientsRouter } from '#server/features/clients/router.ts';
import { documentRoutes, documentsRouter } from '#server/features/documents/router.ts';
import { exportRoutes } from '#server/features/exports/routes.ts';
import { keepHealthCurrent } from '#server/features/health/refresh-health.ts';
import { healthRouter } from '#server/features/health/router.ts';
import { importsRouter } from '#server/features/imports/router.ts';
import { importRoutes } from '#server/features/imports/routes.ts';
import { clientMerging, duplicatesRouter } from '#server/features/merge/router.ts';
import { privacyRouter, privacyRoutes } from '#server/features/privacy/router.ts';
import { searchRouter } from '#server/features/search/router.ts';
import { travellersRouter } from '#server/features/travellers/router.ts';
import { clientTrashing, trashRouter } from '#server/features/trash/router.ts';
import type { Mount } from './mount.ts';

export const clientsMount = {
  procedures: {
    clients: { ...clientsRouter, ...clientListing, ...clientMerging, ...clientTrashing },
    duplicates: duplicatesRouter,
    trash: trashRouter,
    privacy: privacyRouter,
    travellers: travellersRouter,
    imports: importsRouter,
    health: healthRouter,
    clientLists: clientListsRouter,
    clientOverview: clientOverviewRouter,
    search: searchRouter,
    documents: documentsRouter,
  },
  routes: [...importRoutes, ...documentRoutes, ...privacyRoutes, ...exportRoutes],
  handlers: [countEmailAsContact, keepHealthCurrent],
} satisfies Mount;
