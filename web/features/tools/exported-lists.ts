import type { ExportList } from '#shared/features/exports.ts';
import { type Access, can, type Resource } from '#shared/permissions.ts';

interface ExportedList {
  title: string;
  list: ExportList;
  filter: object;
  /** Viewing any one of these is enough. */
  under: Resource[];
}

const entry = (title: string, list: ExportList, under: Resource[], filter: object = {}): ExportedList => ({
  title,
  list,
  under,
  filter,
});

const LISTS = [
  entry('Clients', 'clients', ['crm']),
  entry('Enquiries', 'enquiries', ['crm']),
  entry('Quotes', 'quotes', ['crm']),
  entry('Contracts', 'contracts', ['crm']),
  entry('Bookings', 'bookings', ['crm']),
  entry('List of documents', 'documents', ['crm']),
  entry('Trips', 'trips', ['operations']),
  entry('Tasks', 'tasks', ['operations']),
  entry('Services', 'services', ['operations']),
  entry('Packages', 'packages', ['operations']),
  entry('Suppliers', 'suppliers', ['operations', 'finance']),
  entry('Loyalty members', 'members', ['marketing']),
  entry('Invoices', 'invoices', ['finance']),
  entry('Payments', 'payments', ['finance']),
  entry('Payables', 'payables', ['finance'], { side: 'payable' }),
  entry('Due from suppliers', 'payables', ['finance'], { side: 'claim' }),
  entry('Supplier payments', 'supplier-payments', ['finance']),
  entry('Expenses', 'vouchers', ['finance'], { kind: 'expense' }),
  entry('Transfers', 'vouchers', ['finance'], { kind: 'transfer' }),
  entry('Manual entries', 'vouchers', ['finance'], { kind: 'manual' }),
];

/** The lists that this person may export whole. */
export function exportedLists(viewer: Access): ExportedList[] {
  if (!can(viewer, 'export:view')) return [];
  return LISTS.filter(({ under }) => under.some((resource) => can(viewer, `${resource}:view`)));
}
