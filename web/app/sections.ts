import {
  CalendarCheck,
  LayoutDashboard,
  type LucideIcon,
  Mail,
  Megaphone,
  ShieldCheck,
  Users,
  Wallet,
  Wrench,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { type Access, can, type Resource } from '#shared/permissions.ts';
import { lazily } from '#web/ui/lazy.ts';
import { PAGES } from './routes.ts';
import { meets, type Needs } from './viewer.ts';

export interface Section {
  path: string;
  label: string;
  icon: LucideIcon;
  resource: Resource;
  /** The first segments of record pages that belong to it. */
  records?: string[];
}

const SECTIONS = [
  { path: '/', label: 'Dashboard', icon: LayoutDashboard, resource: 'dashboard' },
  {
    path: '/crm',
    label: 'Clients',
    icon: Users,
    resource: 'crm',
    records: ['clients', 'travellers', 'enquiries', 'quotes', 'contracts', 'bookings'],
  },
  {
    path: '/operations',
    label: 'Operations',
    icon: CalendarCheck,
    resource: 'operations',
    records: ['services', 'packages', 'suppliers'],
  },
  {
    path: '/finance',
    label: 'Finance',
    icon: Wallet,
    resource: 'finance',
    records: ['invoices', 'payments'],
  },
  { path: '/marketing', label: 'Marketing', icon: Megaphone, resource: 'marketing' },
  { path: '/emails', label: 'Emails', icon: Mail, resource: 'emails' },
  {
    path: '/tools-settings',
    label: 'Tools',
    icon: Wrench,
    resource: 'tools_settings',
    records: ['documents', 'templates'],
  },
  { path: '/admin', label: 'Admin Dashboard', icon: ShieldCheck, resource: 'admin_dashboard' },
] as const satisfies Section[];

export interface SectionTab {
  section: (typeof SECTIONS)[number]['path'];
  /** The tab that this one is a subtab of. */
  parent?: { id: string; label: string };
  id: string;
  label: string;
  /** Beyond the section's own view permission. */
  needs?: Needs;
  Content: ComponentType;
}

const FINANCIAL_MANAGEMENT = { id: 'financial-management', label: 'Financial management' };
const SERVICES = { id: 'services', label: 'Services' };
const TOOLS = { id: 'tools', label: 'Tools' };
const SETTINGS = { id: 'settings', label: 'Settings' };

/** In the order shown. A subtab adds `parent`, such as `FINANCIAL_MANAGEMENT`. */
export const TABS: SectionTab[] = [
  {
    section: '/crm',
    id: 'clients',
    label: 'Clients',
    Content: lazily(async () => (await import('#web/features/client-lists/client-list.tsx')).ClientList),
  },
  {
    section: '/crm',
    id: 'pipeline',
    label: 'Pipeline',
    Content: lazily(async () => (await import('#web/features/enquiries/pipeline.tsx')).Pipeline),
  },
  {
    section: '/crm',
    id: 'quotes',
    label: 'Quotes',
    Content: lazily(async () => (await import('#web/features/quotes/quote-list.tsx')).QuoteList),
  },
  {
    section: '/crm',
    id: 'contracts',
    label: 'Contracts',
    Content: lazily(async () => (await import('#web/features/contracts/contract-list.tsx')).ContractList),
  },
  {
    section: '/crm',
    id: 'bookings',
    label: 'Bookings',
    Content: lazily(async () => (await import('#web/features/bookings/booking-list.tsx')).BookingList),
  },
  {
    section: '/operations',
    parent: SERVICES,
    id: 'services',
    label: 'Services',
    Content: lazily(async () => (await import('#web/features/catalogue/offer-lists.tsx')).ServiceList),
  },
  {
    section: '/operations',
    parent: SERVICES,
    id: 'packages',
    label: 'Packages',
    Content: lazily(async () => (await import('#web/features/catalogue/offer-lists.tsx')).PackageList),
  },
  {
    section: '/operations',
    parent: SERVICES,
    id: 'suppliers',
    label: 'Suppliers',
    Content: lazily(async () => (await import('#web/features/catalogue/supplier-list.tsx')).SupplierList),
  },
  {
    section: '/finance',
    parent: FINANCIAL_MANAGEMENT,
    id: 'invoices',
    label: 'Invoices',
    Content: lazily(async () => (await import('#web/features/invoices/invoice-list.tsx')).InvoiceList),
  },
  {
    section: '/finance',
    parent: FINANCIAL_MANAGEMENT,
    id: 'payments',
    label: 'Payments',
    Content: lazily(async () => (await import('#web/features/payments/payment-list.tsx')).PaymentList),
  },
  {
    section: '/finance',
    parent: FINANCIAL_MANAGEMENT,
    id: 'suppliers',
    label: 'Suppliers',
    Content: lazily(async () => (await import('#web/features/catalogue/supplier-list.tsx')).SupplierList),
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
    id: 'agency',
    label: 'Agency',
    Content: lazily(async () => (await import('#web/features/settings/agency-settings.tsx')).AgencySettings),
  },
  {
    section: '/tools-settings',
    parent: SETTINGS,
    id: 'clients',
    label: 'Clients',
    Content: lazily(async () => (await import('#web/features/health/client-settings.tsx')).ClientSettings),
  },
  {
    section: '/tools-settings',
    parent: SETTINGS,
    id: 'quotes',
    label: 'Quotes',
    Content: lazily(async () => (await import('#web/features/quotes/quote-settings.tsx')).QuoteSettings),
  },
  {
    section: '/tools-settings',
    parent: SETTINGS,
    id: 'templates',
    label: 'Templates',
    Content: lazily(async () => (await import('#web/features/contracts/template-list.tsx')).TemplateList),
  },
  {
    section: '/tools-settings',
    parent: SETTINGS,
    id: 'mail',
    label: 'Mail',
    needs: ['admin'],
    Content: lazily(async () => (await import('#web/features/mail/mail-settings.tsx')).MailSettings),
  },
  {
    section: '/tools-settings',
    parent: SETTINGS,
    id: 'client-links',
    label: 'Client links',
    needs: ['admin'],
    Content: lazily(async () => (await import('#web/features/client-links/link-settings.tsx')).LinkSettings),
  },
  {
    section: '/admin',
    id: 'users',
    label: 'Users',
    needs: ['admin'],
    Content: lazily(async () => (await import('#web/features/team/user-list.tsx')).UserList),
  },
  {
    section: '/admin',
    id: 'roles',
    label: 'Roles',
    needs: ['admin'],
    Content: lazily(async () => (await import('#web/features/team/role-matrix.tsx')).RoleMatrix),
  },
];

/** A section with neither a tab nor a page has no route and no place in the menu. */
export const BUILT_SECTIONS: Section[] = SECTIONS.filter(
  ({ path }) => TABS.some((tab) => tab.section === path) || PAGES.some((page) => page.path === path),
);

export function tabsFor(viewer: Access, { path }: Section): SectionTab[] {
  return TABS.filter((tab) => tab.section === path && meets(viewer, tab.needs ?? []));
}

/** False too where every tab of the section is closed to this person. */
export function mayOpen(viewer: Access, section: Section): boolean {
  const hasContent = tabsFor(viewer, section).length > 0 || PAGES.some(({ path }) => path === section.path);
  return hasContent && can(viewer, `${section.resource}:view`);
}
