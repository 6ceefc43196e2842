import * as z from 'zod';
import { requiredText } from '../fields.ts';

export const KNOWLEDGE_CATEGORIES = ['features', 'guides', 'enhancements', 'technical', 'business'] as const;
export type KnowledgeCategory = (typeof KNOWLEDGE_CATEGORIES)[number];

/** Nearest first. */
export const PLAN_PHASES = ['immediate', 'short-term', 'long-term', 'innovation'] as const;
export type PlanPhase = (typeof PLAN_PHASES)[number];

/** Most pressing first. */
export const PLAN_PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;
export type PlanPriority = (typeof PLAN_PRIORITIES)[number];

export const MAX_QUERY_LENGTH = 200;

export const searchKnowledgeInput = z.object({
  query: requiredText(MAX_QUERY_LENGTH),
  category: z.enum(KNOWLEDGE_CATEGORIES, `Choose one of ${KNOWLEDGE_CATEGORIES.join(', ')}`).optional(),
});
export type SearchKnowledgeInput = z.output<typeof searchKnowledgeInput>;

export const sectionInput = z.object({ id: requiredText(100) });

export const plansInput = z
  .object({ phase: z.enum(PLAN_PHASES, `Choose one of ${PLAN_PHASES.join(', ')}`).optional() })
  .default({});

export interface Plan {
  id: string;
  title: string;
  description: string;
  phase: PlanPhase;
  priority: PlanPriority;
  estimatedEffort: string;
  status: 'planned';
  /** No date is promised. The phase gives the order. */
  targetDate: null;
  /** The manual's pages for the features that it would build on. */
  dependencies: string[];
  businessImpact: string;
  technicalComplexity: 'low' | 'medium' | 'high';
  resources: string[];
}

const UNBUILT = { status: 'planned', targetDate: null } as const;

export const PLANS: readonly Plan[] = [
  {
    id: 'group-departures',
    title: 'Group departures and rooming lists',
    description:
      'Not built. One departure would hold many bookings, count its seats, and print who shares each room. Today each booking stands alone.',
    phase: 'immediate',
    priority: 'high',
    estimatedEffort: '4 to 6 weeks',
    dependencies: ['bookings', 'trips'],
    businessImpact: 'Pilgrimages and company outings would need no spreadsheet on the side.',
    technicalComplexity: 'medium',
    resources: ['One developer', 'An agent who runs groups'],
    ...UNBUILT,
  },
  {
    id: 'supplier-statement-matching',
    title: 'Supplier statement matching',
    description:
      'Not built. A supplier’s statement would be uploaded and matched to payables line by line. Today the two are compared by eye.',
    phase: 'immediate',
    priority: 'high',
    estimatedEffort: '3 to 4 weeks',
    dependencies: ['supplier-money', 'importing'],
    businessImpact: 'A ticket billed twice, or a refund never credited, would show before month end.',
    technicalComplexity: 'medium',
    resources: ['One developer', 'Sample statements from each main supplier'],
    ...UNBUILT,
  },
  {
    id: 'online-payment-links',
    title: 'Online payment links',
    description:
      'Not built. An invoice would carry a link to pay by card or e-wallet, and the payment would record itself. Today staff record each payment.',
    phase: 'immediate',
    priority: 'critical',
    estimatedEffort: '4 to 6 weeks',
    dependencies: ['invoices', 'payments'],
    businessImpact: 'Deposits could arrive before a fare’s time limit, even after office hours.',
    technicalComplexity: 'high',
    resources: ['One developer', 'A merchant account with a payment gateway'],
    ...UNBUILT,
  },
  {
    id: 'google-sign-in',
    title: 'Google sign-in',
    description:
      'Not built. Staff would sign in with their work Google account. Today Google is connected only for mail and calendars.',
    phase: 'short-term',
    priority: 'low',
    estimatedEffort: '1 to 2 weeks',
    dependencies: ['accounts', 'google'],
    businessImpact: 'Staff would have one password fewer to keep.',
    technicalComplexity: 'low',
    resources: ['One developer', 'A Google Cloud project'],
    ...UNBUILT,
  },
  {
    id: 'live-exchange-rates',
    title: 'Live exchange rates',
    description:
      'Not built. Each morning’s rates would be fetched for finance to approve. Today they are typed into the rate table.',
    phase: 'short-term',
    priority: 'medium',
    estimatedEffort: '1 week',
    dependencies: ['books'],
    businessImpact: 'Fewer quotes would be priced on last week’s dollar.',
    technicalComplexity: 'low',
    resources: ['One developer', 'A source of daily rates'],
    ...UNBUILT,
  },
  {
    id: 'viber-and-messenger-inbox',
    title: 'Viber and Messenger inbox',
    description:
      'Not built. Clients’ chats would be read and answered beside their emails. Today an agent notes a chat on the client’s page.',
    phase: 'short-term',
    priority: 'high',
    estimatedEffort: '6 to 8 weeks',
    dependencies: ['emails', 'clients'],
    businessImpact: 'A conversation would stay with the agency, and not on one agent’s phone.',
    technicalComplexity: 'high',
    resources: ['One developer', 'Approved business accounts with Viber and Meta'],
    ...UNBUILT,
  },
  {
    id: 'bir-electronic-invoicing',
    title: 'BIR electronic invoicing',
    description:
      'Not built. Invoices would be registered with the BIR and reported to it electronically. Today they are billing statements.',
    phase: 'long-term',
    priority: 'high',
    estimatedEffort: '3 to 4 months',
    dependencies: ['invoices', 'tax'],
    businessImpact: 'The registered invoice would no longer be written separately.',
    technicalComplexity: 'high',
    resources: ['One developer', 'The agency’s accountant', 'The BIR’s approval'],
    ...UNBUILT,
  },
  {
    id: 'client-portal',
    title: 'Client portal',
    description:
      'Not built. Clients would sign in to see their trips, balances and miles. Today they get a separate link for each quote or contract.',
    phase: 'long-term',
    priority: 'medium',
    estimatedEffort: '2 to 3 months',
    dependencies: ['bookings', 'invoices', 'loyalty'],
    businessImpact: 'Fewer clients would ask for a voucher or a balance to be sent again.',
    technicalComplexity: 'high',
    resources: ['One developer', 'A privacy review'],
    ...UNBUILT,
  },
  {
    id: 'offline-use',
    title: 'Offline use',
    description:
      'Not built. Itineraries and contacts would stay readable without a connection, and notes would be sent later. Today every screen needs the server.',
    phase: 'long-term',
    priority: 'low',
    estimatedEffort: '2 to 3 months',
    dependencies: ['trips', 'clients'],
    businessImpact: 'A tour escort could work where there is no signal.',
    technicalComplexity: 'high',
    resources: ['One developer', 'A policy on client data kept on phones'],
    ...UNBUILT,
  },
  {
    id: 'flight-status-alerts',
    title: 'Flight status alerts',
    description:
      'Not built. A delayed or cancelled flight would alert the booking’s owner. Today a trip shows the times that were entered.',
    phase: 'innovation',
    priority: 'medium',
    estimatedEffort: '3 to 4 weeks',
    dependencies: ['flights', 'notifications'],
    businessImpact: 'An agent could start rebooking before the client calls from the airport.',
    technicalComplexity: 'medium',
    resources: ['One developer', 'A subscription to flight data'],
    ...UNBUILT,
  },
  {
    id: 'mcp-server',
    title: 'An MCP server',
    description:
      'Not built. Outside AI programs would read Lakbay through the Model Context Protocol, with a user’s own permissions. Today only the built-in assistant can.',
    phase: 'innovation',
    priority: 'low',
    estimatedEffort: '2 to 3 weeks',
    dependencies: ['team', 'searching'],
    businessImpact: 'Managers could ask about the business from the programs that they already use.',
    technicalComplexity: 'medium',
    resources: ['One developer', 'A privacy review'],
    ...UNBUILT,
  },
];
