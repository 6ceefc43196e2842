import type { FeatureName } from '#shared/features/admin.ts';
import type { ServiceStatuses } from './integrations.ts';

/** Something that Lakbay does. The overview counts these as its features. */
export interface Part {
  name: string;
  of?: FeatureName;
  /** It does nothing until this is set up. */
  needs?: keyof ServiceStatuses;
}

export const PARTS: readonly Part[] = [
  { name: 'Clients and travellers', of: 'crm-system' },
  { name: 'Sales pipeline', of: 'crm-system' },
  { name: 'Quotes', of: 'crm-system' },
  { name: 'Contracts and signing', of: 'crm-system' },
  { name: 'Bookings', of: 'crm-system' },
  { name: 'Tasks', of: 'smart-tasks' },
  { name: 'Checklists', of: 'smart-tasks' },
  { name: 'Calendar and deadlines', of: 'smart-tasks' },
  { name: 'Automation rules', of: 'smart-tasks' },
  { name: 'Invoices', of: 'financial-management' },
  { name: 'Payments and refunds', of: 'financial-management' },
  { name: 'Supplier payables', of: 'financial-management' },
  { name: 'Books and tax', of: 'financial-management' },
  { name: 'Reports', of: 'financial-management' },
  { name: 'Gmail', of: 'google-integrations', needs: 'google' },
  { name: 'Google Calendar', of: 'google-integrations', needs: 'calendar' },
  { name: 'Assistant', of: 'ai-assistant', needs: 'assistant' },
  { name: 'Itineraries', of: 'trip-planner' },
  { name: 'Catalogue', of: 'trip-planner' },
  { name: 'Documents' },
  { name: 'Loyalty programme' },
  { name: 'Import and export' },
  { name: 'Backups' },
  { name: 'Email', needs: 'email' },
  { name: 'Campaigns', needs: 'email' },
  { name: 'Telegram notices', needs: 'telegram' },
  { name: 'SMS notices', needs: 'sms' },
  { name: 'Push notices', needs: 'push' },
];

export const isActive = ({ needs }: Part, services: ServiceStatuses): boolean =>
  !needs || services[needs] !== 'not_configured';

interface Feature {
  title: string;
  description: string;
  dependencies: FeatureName[];
  /** The routers whose requests are its own. */
  areas: string[];
  /** The records whose events show that it is used. */
  recordTypes: string[];
  /** The ids of the enhancement plans that would add to it. */
  plans: string[];
}

export const FEATURES: Record<FeatureName, Feature> = {
  'crm-system': {
    title: 'CRM',
    description: 'Clients and their travellers, from the first enquiry to a signed booking.',
    dependencies: [],
    areas: [
      'clients',
      'clientOverview',
      'clientLists',
      'travellers',
      'duplicates',
      'health',
      'enquiries',
      'quotes',
      'quoteLinks',
      'contracts',
      'contractTemplates',
      'signing',
      'bookings',
      'changes',
    ],
    recordTypes: ['client', 'traveller', 'enquiry', 'quote', 'contract', 'booking'],
    plans: ['group-departures', 'viber-and-messenger-inbox', 'client-portal'],
  },
  'smart-tasks': {
    title: 'Smart tasks',
    description: 'Tasks, checklists that follow travel dates, the calendar and automation rules.',
    dependencies: ['crm-system'],
    areas: ['tasks', 'checklists', 'calendar', 'calendarFeed', 'deadlines', 'automation'],
    recordTypes: ['task', 'checklist', 'event', 'rule'],
    plans: [],
  },
  'financial-management': {
    title: 'Financial management',
    description: 'Invoices, payments, what suppliers are owed, the books, tax and reports.',
    dependencies: ['crm-system'],
    areas: [
      'invoices',
      'payments',
      'payables',
      'supplierPayments',
      'cashAccounts',
      'vouchers',
      'rates',
      'closing',
      'opening',
      'tax',
      'reports',
    ],
    recordTypes: [
      'invoice',
      'payment',
      'refund',
      'payable',
      'supplier_payment',
      'cash_account',
      'voucher',
      'rate',
      'month',
      'opening',
      'tax_year',
      'tax_payment',
    ],
    plans: [
      'supplier-statement-matching',
      'online-payment-links',
      'live-exchange-rates',
      'bir-electronic-invoicing',
    ],
  },
  'google-integrations': {
    title: 'Google integrations',
    description: 'Each person’s own Gmail address and Google Calendar, in step with Lakbay.',
    dependencies: ['crm-system', 'smart-tasks'],
    areas: ['google', 'gmail', 'googleCalendar'],
    recordTypes: [],
    plans: ['google-sign-in'],
  },
  'ai-assistant': {
    title: 'AI assistant',
    description: 'Answers an admin’s questions from the agency’s records, and drafts work to confirm.',
    dependencies: ['crm-system', 'smart-tasks', 'financial-management'],
    areas: ['assistant'],
    recordTypes: [],
    plans: ['mcp-server'],
  },
  'trip-planner': {
    title: 'Trip planner',
    description: 'Day-by-day itineraries across time zones, and the catalogue that they draw on.',
    dependencies: ['crm-system'],
    areas: ['trips', 'catalogue', 'services', 'packages', 'suppliers'],
    recordTypes: ['trip', 'service', 'package', 'supplier'],
    plans: ['flight-status-alerts'],
  },
};
