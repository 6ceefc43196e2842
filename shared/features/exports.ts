import * as z from 'zod';

export const MAX_EXPORT_ROWS = 250_000;

export type ExportList =
  | 'clients'
  | 'enquiries'
  | 'quotes'
  | 'contracts'
  | 'bookings'
  | 'trips'
  | 'tasks'
  | 'documents'
  | 'invoices'
  | 'payments'
  | 'payables'
  | 'supplier-payments'
  | 'vouchers'
  | 'tax-worksheet'
  | 'tax-sales'
  | 'members'
  | 'services'
  | 'packages'
  | 'suppliers'
  | 'audit-log';

export const exportInput = z.object({
  format: z.enum(['csv', 'xlsx', 'vcf'], 'Choose csv, xlsx or vcf'),
  /** What the list's own procedure takes: its search, filters and sort. */
  filter: z.record(z.string(), z.unknown()).default({}),
});
export type ExportInput = z.output<typeof exportInput>;

export function exportPath(list: ExportList): string {
  return `/files/exports/${list}`;
}
