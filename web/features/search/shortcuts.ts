import {
  CalendarDays,
  ChartColumn,
  FilePlus,
  FileText,
  Kanban,
  type LucideIcon,
  MailPlus,
  Plane,
  Receipt,
  ReceiptText,
  UserPlus,
  Users,
  Wallet,
} from 'lucide-react';
import type { Permission } from '#shared/permissions.ts';
import { TABS } from '#web/app/sections.ts';

interface Shortcut {
  label: string;
  icon: LucideIcon;
  to: string;
  needs: Permission;
  /** The tab that it leads to, or starts from. Without that tab it is not offered. */
  tab: string;
}

const SHORTCUTS: Record<string, Shortcut[]> = {
  'Quick Actions': [
    {
      label: 'Add New Client',
      icon: UserPlus,
      to: '/clients?action=create',
      needs: 'crm:create',
      tab: 'clients',
    },
    { label: 'Create Quote', icon: FilePlus, to: '/quotes/new', needs: 'crm:create', tab: 'quotes' },
    {
      label: 'Create Invoice',
      icon: ReceiptText,
      to: '/invoices/new',
      needs: 'finance:create',
      tab: 'invoices',
    },
    {
      label: 'Open Calendar',
      icon: CalendarDays,
      to: '/calendar',
      needs: 'operations:view',
      tab: 'calendar',
    },
    {
      label: 'Compose Email',
      icon: MailPlus,
      to: '/emails?action=create',
      needs: 'emails:create',
      tab: 'inbox',
    },
  ],
  Navigate: [
    { label: 'Clients CRM', icon: Users, to: '/clients', needs: 'crm:view', tab: 'clients' },
    { label: 'Pipeline', icon: Kanban, to: '/enquiries', needs: 'crm:view', tab: 'pipeline' },
    { label: 'Quotes', icon: FileText, to: '/quotes', needs: 'crm:view', tab: 'quotes' },
    { label: 'Invoices', icon: Receipt, to: '/invoices', needs: 'finance:view', tab: 'invoices' },
    { label: 'Bookings', icon: Plane, to: '/bookings', needs: 'crm:view', tab: 'bookings' },
    { label: 'Payments', icon: Wallet, to: '/payments', needs: 'finance:view', tab: 'payments' },
    { label: 'Reports', icon: ChartColumn, to: '/reports', needs: 'finance:view', tab: 'reports' },
  ],
};

export function shortcutsFor(
  can: (permission: Permission) => boolean,
): { heading: string; shortcuts: Shortcut[] }[] {
  const isOffered = ({ needs, tab }: Shortcut): boolean =>
    can(needs) && TABS.some(({ id, parent }) => id === tab || parent?.id === tab);
  return Object.entries(SHORTCUTS)
    .map(([heading, all]) => ({ heading, shortcuts: all.filter(isOffered) }))
    .filter(({ shortcuts }) => shortcuts.length > 0);
}
