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
import { type Access, can, type Resource } from '#shared/permissions.ts';
import { PAGES } from './routes.ts';
import { SCREENS } from './screens/index.ts';
import type { SectionTab } from './screens/screens.ts';
import { meets } from './viewer.ts';

export interface Section {
  path: string;
  label: string;
  icon: LucideIcon;
  resource: Resource;
  /** The first segments of record pages that belong to it. */
  records?: string[];
}

export const SECTIONS: Section[] = [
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
    records: ['services', 'packages', 'suppliers', 'tasks', 'trips', 'events'],
  },
  {
    path: '/finance',
    label: 'Finance',
    icon: Wallet,
    resource: 'finance',
    records: ['invoices', 'payments', 'reports', 'accounts', 'payables', 'supplier-payments'],
  },
  {
    path: '/marketing',
    label: 'Marketing',
    icon: Megaphone,
    resource: 'marketing',
    records: ['loyalty', 'campaigns'],
  },
  { path: '/emails', label: 'Emails', icon: Mail, resource: 'emails' },
  {
    path: '/tools-settings',
    label: 'Tools',
    icon: Wrench,
    resource: 'tools_settings',
    records: ['documents', 'templates'],
  },
  { path: '/admin', label: 'Admin Dashboard', icon: ShieldCheck, resource: 'admin_dashboard' },
];

/** These tabs open their section, whichever area adds them. */
const LEADING = [
  'tasks',
  'calendar',
  'trip-planner',
  'deadlines',
  'financial-management',
  'reports',
  'tools',
  'overview',
  'inbox',
];

function rank({ id, parent }: SectionTab): number {
  const place = LEADING.indexOf(parent?.id ?? id);
  return place < 0 ? LEADING.length : place;
}

export const TABS: SectionTab[] = SCREENS.flatMap(({ tabs }) => tabs).toSorted((a, b) => rank(a) - rank(b));

export function tabsFor(viewer: Access, { path }: Section): SectionTab[] {
  return TABS.filter((tab) => tab.section === path && meets(viewer, tab.needs ?? []));
}

/** False too where every tab of the section is closed to this person. */
export function mayOpen(viewer: Access, section: Section): boolean {
  const hasContent = tabsFor(viewer, section).length > 0 || PAGES.some(({ path }) => path === section.path);
  return hasContent && can(viewer, `${section.resource}:view`);
}
