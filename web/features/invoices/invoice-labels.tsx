import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { Status, type Statuses } from '#web/features/quotes/statuses.tsx';

export type Invoice = RouterOutputs['invoices']['get'];
export type InvoiceSummary = RouterOutputs['invoices']['ofBooking'][number];

export const DUE_DATE_HINT = 'Blank follows the client’s terms, or gives a week.';

export const INVOICE_STATUS: Statuses<Invoice['status'] | 'overdue'> = {
  draft: { label: 'Draft', tone: 'neutral' },
  sent: { label: 'Issued', tone: 'info' },
  overdue: { label: 'Overdue', tone: 'danger' },
  paid: { label: 'Paid', tone: 'success' },
  void: { label: 'Void', tone: 'neutral' },
};

/** The next unpaid instalment's day, or the due date. */
export const nextDueDay = ({ nextDue, dueDate }: InvoiceSummary): string =>
  formatDay(nextDue?.dueDate ?? dueDate);

export function InvoiceStatus({ invoice }: { invoice: InvoiceSummary }): ReactNode {
  const { status, overdue, partlyPaid, credited, total } = invoice;
  if (credited > 0 && credited === total) return <Status tone="neutral" label="Credited" />;
  if (overdue) return <Status tone="danger" label={status === 'draft' ? 'Overdue draft' : 'Overdue'} />;
  return partlyPaid ? <Status tone="warning" label="Partly paid" /> : <Status {...INVOICE_STATUS[status]} />;
}
