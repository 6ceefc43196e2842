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

interface Shortcut {
  label: string;
  icon: LucideIcon;
  to: string;
  needs: Permission;
}

const SHORTCUTS: Record<string, Shortcut[]> = {
  'Quick Actions': [
    { label: 'Add New Client', icon: UserPlus, to: '/clients?action=create', needs: 'crm:create' },
    { label: 'Create Quote', icon: FilePlus, to: '/quotes/new', needs: 'crm:create' },
    { label: 'Create Invoice', icon: ReceiptText, to: '/invoices/new', needs: 'finance:create' },
    { label: 'Open Calendar', icon: CalendarDays, to: '/calendar', needs: 'operations:view' },
    { label: 'Compose Email', icon: MailPlus, to: '/emails?action=create', needs: 'emails:create' },
  ],
  Navigate: [
    { label: 'Clients CRM', icon: Users, to: '/clients', needs: 'crm:view' },
    { label: 'Pipeline', icon: Kanban, to: '/enquiries', needs: 'crm:view' },
    { label: 'Quotes', icon: FileText, to: '/quotes', needs: 'crm:view' },
    { label: 'Invoices', icon: Receipt, to: '/invoices', needs: 'finance:view' },
    { label: 'Bookings', icon: Plane, to: '/bookings', needs: 'crm:view' },
    { label: 'Payments', icon: Wallet, to: '/payments', needs: 'finance:view' },
    { label: 'Reports', icon: ChartColumn, to: '/reports', needs: 'finance:view' },
  ],
};

export function shortcutsFor(
  can: (permission: Permission) => boolean,
): { heading: string; shortcuts: Shortcut[] }[] {
  return Object.entries(SHORTCUTS)
    .map(([heading, all]) => ({ heading, shortcuts: all.filter(({ needs }) => can(needs)) }))
    .filter(({ shortcuts }) => shortcuts.length > 0);
}
