import type { Resource } from '#shared/permissions.ts';

export const RESOURCE_LABELS: Record<Resource, { label: string; covers: string }> = {
  dashboard: { label: 'Dashboard', covers: 'The home page' },
  crm: { label: 'Clients', covers: 'Clients, quotes, contracts, bookings' },
  operations: { label: 'Operations', covers: 'Tasks, calendar, trips, services' },
  finance: { label: 'Finance', covers: 'Invoices, payments, money reports' },
  marketing: { label: 'Marketing', covers: 'Campaigns and loyalty' },
  emails: { label: 'Emails', covers: 'Mail to and from clients' },
  tools_settings: { label: 'Tools', covers: 'Tools and settings' },
  admin_dashboard: { label: 'Admin Dashboard', covers: 'Overview and knowledge base' },
  costs: { label: 'Costs', covers: 'Net cost and margin' },
  passports: { label: 'Passports', covers: 'Full numbers and scans' },
  export: { label: 'Export', covers: 'Downloading lists' },
};
