import { avatarRoutes } from './features/accounts/avatar.ts';
import {
  accountEntry,
  accountsRouter,
  invitationsRouter,
  profileRouter,
} from './features/accounts/router.ts';
import { bookingsRouter, quoteAcceptance } from './features/bookings/router.ts';
import {
  catalogueRouter,
  packagesRouter,
  servicesRouter,
  suppliersRouter,
} from './features/catalogue/router.ts';
import { clientLinksRouter } from './features/client-links/router.ts';
import { clientListing, clientListsRouter } from './features/client-lists/router.ts';
import { clientOverviewRouter } from './features/client-overview/router.ts';
import { countEmailAsContact } from './features/clients/record-contact.ts';
import { clientsRouter } from './features/clients/router.ts';
import { mintSigningLink } from './features/contracts/contract-mail.ts';
import { contractsRouter, contractTemplatesRouter } from './features/contracts/router.ts';
import { dashboardRouter } from './features/dashboard/router.ts';
import { documentRoutes, documentsRouter } from './features/documents/router.ts';
import { enquiriesRouter } from './features/enquiries/router.ts';
import { exportRoutes } from './features/exports/routes.ts';
import { handoverRouter } from './features/handover/router.ts';
import { keepHealthCurrent } from './features/health/refresh-health.ts';
import { healthRouter } from './features/health/router.ts';
import { importsRouter } from './features/imports/router.ts';
import { importRoutes } from './features/imports/routes.ts';
import { invoicePdfRoute } from './features/invoices/invoice-pdf.ts';
import { invoicesRouter } from './features/invoices/router.ts';
import { jobsRouter } from './features/jobs/router.ts';
import type { LinkMakers } from './features/mail/queue-email.ts';
import { emailsRouter, mailRouter } from './features/mail/router.ts';
import { clientMerging, duplicatesRouter } from './features/merge/router.ts';
import { notificationsRouter } from './features/notifications/router.ts';
import { announceVerifiedPayment } from './features/payments/announce-payment.ts';
import { paymentsRouter } from './features/payments/router.ts';
import { privacyRouter, privacyRoutes } from './features/privacy/router.ts';
import { mintQuoteLink } from './features/quote-links/quote-link.ts';
import { linkedQuotePdfRoute, quoteLinksRouter } from './features/quote-links/router.ts';
import { quotePdfRoute } from './features/quotes/quote-pdf.ts';
import { quotesRouter } from './features/quotes/router.ts';
import { searchRouter } from './features/search/router.ts';
import { browserSessionRouter, rolesRouter, teamRouter } from './features/team/router.ts';
import { settingsRouter } from './features/settings/router.ts';
import { settingsRoutes } from './features/settings/routes.ts';
import { contractRoutes, signingRouter } from './features/signing/router.ts';
import { travellersRouter } from './features/travellers/router.ts';
import { clientTrashing, quoteTrashing, trashRouter } from './features/trash/router.ts';
import { mintLink } from './features/users/links.ts';
import { authRouter, usersRouter } from './features/users/router.ts';
import { findSession } from './features/users/sessions.ts';
import type { EventHandler } from './platform/events.ts';
import type { Route } from './platform/http/routes.ts';
import type { HttpApp } from './platform/http/server.ts';
import { router } from './platform/trpc.ts';

const appRouter = router({
  auth: { ...authRouter, ...accountEntry, ...browserSessionRouter },
  users: { ...usersRouter, ...teamRouter, ...handoverRouter },
  roles: rolesRouter,
  invitations: invitationsRouter,
  accounts: accountsRouter,
  profile: profileRouter,
  notifications: notificationsRouter,
  emails: emailsRouter,
  mail: mailRouter,
  settings: settingsRouter,
  clientLinks: clientLinksRouter,
  clients: { ...clientsRouter, ...clientListing, ...clientMerging, ...clientTrashing },
  duplicates: duplicatesRouter,
  trash: trashRouter,
  privacy: privacyRouter,
  travellers: travellersRouter,
  imports: importsRouter,
  catalogue: catalogueRouter,
  services: servicesRouter,
  packages: packagesRouter,
  suppliers: suppliersRouter,
  enquiries: enquiriesRouter,
  quotes: { ...quotesRouter, ...quoteAcceptance, ...quoteTrashing },
  quoteLinks: quoteLinksRouter,
  bookings: bookingsRouter,
  documents: documentsRouter,
  contracts: contractsRouter,
  contractTemplates: contractTemplatesRouter,
  signing: signingRouter,
  invoices: invoicesRouter,
  payments: paymentsRouter,
  health: healthRouter,
  clientLists: clientListsRouter,
  clientOverview: clientOverviewRouter,
  search: searchRouter,
  dashboard: dashboardRouter,
  jobs: jobsRouter,
});
export type AppRouter = typeof appRouter;

const routes: Route[] = [
  ...avatarRoutes,
  ...settingsRoutes,
  ...importRoutes,
  ...documentRoutes,
  ...privacyRoutes,
  ...exportRoutes,
  quotePdfRoute,
  linkedQuotePdfRoute,
  invoicePdfRoute,
  ...contractRoutes,
];

export const eventHandlers: EventHandler[] = [
  countEmailAsContact,
  announceVerifiedPayment,
  keepHealthCurrent,
];

/** The links that an email can carry, by kind. */
export const linkMakers: LinkMakers = { account: mintLink, quote: mintQuoteLink, contract: mintSigningLink };

export const httpApp: HttpApp = { router: appRouter, routes, findSession };
