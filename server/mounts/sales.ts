import { quoteAcceptance } from '#server/features/bookings/router.ts';
import {
  catalogueRouter,
  packagesRouter,
  servicesRouter,
  suppliersRouter,
} from '#server/features/catalogue/router.ts';
import { contractsRouter, contractTemplatesRouter } from '#server/features/contracts/router.ts';
import { enquiriesRouter } from '#server/features/enquiries/router.ts';
import { linkedQuotePdfRoute, quoteLinksRouter } from '#server/features/quote-links/router.ts';
import { quotePdfRoute } from '#server/features/quotes/quote-pdf.ts';
import { quotesRouter } from '#server/features/quotes/router.ts';
import { contractRoutes, signingRouter } from '#server/features/signing/router.ts';
import { quoteTrashing } from '#server/features/trash/router.ts';
import type { Mount } from './mount.ts';

export const salesMount = {
  procedures: {
    catalogue: catalogueRouter,
    services: servicesRouter,
    packages: packagesRouter,
    suppliers: suppliersRouter,
    enquiries: enquiriesRouter,
    quotes: { ...quotesRouter, ...quoteAcceptance, ...quoteTrashing },
    quoteLinks: quoteLinksRouter,
    contracts: contractsRouter,
    contractTemplates: contractTemplatesRouter,
    signing: signingRouter,
  },
  routes: [quotePdfRoute, linkedQuotePdfRoute, ...contractRoutes],
  handlers: [],
} satisfies Mount;
