import type { AnyTRPCProcedure, inferProcedureInput, inferProcedureOutput } from '@trpc/server';
import type { RequestContext, SignedInContext } from '#server/platform/http/guards.ts';
import type { adminRouter } from '../admin/router.ts';
import type { bookingsRouter } from '../bookings/router.ts';
import type { clientListing } from '../client-lists/router.ts';
import type { clientOverviewRouter } from '../client-overview/router.ts';
import type { clientsRouter } from '../clients/router.ts';
import type { deadlinesRouter } from '../deadlines/router.ts';
import type { healthRouter } from '../health/router.ts';
import type { invoicesRouter } from '../invoices/router.ts';
import type { knowledgeRouter } from '../knowledge/router.ts';
import type { loyaltyRouter } from '../loyalty/router.ts';
import type { mailboxRouter } from '../mailbox/router.ts';
import type { quotesRouter } from '../quotes/router.ts';
import type { reportProcedures } from '../reports/router.ts';
import type { tasksRouter } from '../tasks/router.ts';
import type { travellersRouter } from '../travellers/router.ts';
import type { tripsRouter } from '../trips/router.ts';
import type { standingRouter } from './standing.ts';

type Calls<Router, Names extends keyof Router> = {
  [Name in Names]: Router[Name] extends AnyTRPCProcedure
    ? (input: inferProcedureInput<Router[Name]>) => Promise<inferProcedureOutput<Router[Name]>>
    : never;
};

/** Every procedure that a tool may call. None of them sends, pays, deletes or changes access. */
export interface Caller {
  admin: Calls<typeof adminRouter, 'overview' | 'features'>;
  bookings: Calls<typeof bookingsRouter, 'list' | 'get'>;
  clientOverview: Calls<typeof clientOverviewRouter, 'summary' | 'timeline'>;
  clients: Calls<typeof clientsRouter & typeof clientListing, 'list' | 'get'>;
  deadlines: Calls<typeof deadlinesRouter, 'list'>;
  emails: Calls<typeof mailboxRouter, 'saveDraft'>;
  health: Calls<typeof healthRouter, 'get'>;
  invoices: Calls<typeof invoicesRouter, 'list' | 'get'>;
  knowledge: Calls<typeof knowledgeRouter, 'search' | 'plans'>;
  loyalty: Calls<typeof loyaltyRouter, 'get' | 'members' | 'ledger'>;
  quotes: Calls<typeof quotesRouter, 'list' | 'get' | 'create'>;
  reports: Calls<typeof reportProcedures, 'run'>;
  standing: Calls<typeof standingRouter, 'atEndOf'>;
  tasks: Calls<typeof tasksRouter, 'list' | 'create'>;
  travellers: Calls<typeof travellersRouter, 'list'>;
  trips: Calls<typeof tripsRouter, 'create' | 'addItem'>;
}

export type OpenCaller = (ctx: RequestContext) => Caller;

export interface AssistantContext extends SignedInContext {
  openCaller: OpenCaller;
}

/** The request has already counted as activity. Noting it again would leave the caller's transaction. */
export function callerOf(ctx: AssistantContext): Caller {
  return ctx.openCaller({ ...ctx, session: { ...ctx.session, noteActivity: () => Promise.resolve() } });
}
