import type { ReactNode } from 'react';
import { type Day, formatDay } from '#shared/days.ts';
import type { SupplierPaymentKind } from '#shared/features/payables.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge } from '#web/ui/status-badge.tsx';

export type Line = RouterOutputs['payables']['get'];
export type SupplierPayment = RouterOutputs['supplierPayments']['get'];
export type PaymentRow = RouterOutputs['supplierPayments']['list']['items'][number];

export const NO_SUPPLIER = 'No supplier';

export const SETTLE_LABELS: Record<SupplierPaymentKind, string> = {
  payment: 'Pay supplier',
  refund: 'Receive refund',
  commission: 'Receive commission',
};

export function listPath(
  subtab: 'payables' | 'due-from-suppliers' | 'supplier-payments',
  filter: Record<string, string> = {},
): string {
  return `/finance?${new URLSearchParams({ tab: 'financial-management', subtab, ...filter })}`;
}

export const saleNumber = ({ booking, invoice }: Line): string => (booking ?? invoice)?.number ?? 'Opening';

export const dayText = (day: Day | null): string | null => day && formatDay(day);

export function LineStatus({ line }: { line: Line }): ReactNode {
  const { payment, refund, commission } = line.unsettled;
  if (line.overdue) return <StatusBadge tone="danger">Overdue</StatusBadge>;
  if (payment > 0) return <StatusBadge tone="info">{line.paid > 0 ? 'Partly paid' : 'Unpaid'}</StatusBadge>;
  if (refund > 0) return <StatusBadge tone="warning">Refund due</StatusBadge>;
  if (line.costMissing) return <StatusBadge tone="warning">No cost yet</StatusBadge>;
  if (commission > 0) return <StatusBadge tone="info">Commission due</StatusBadge>;
  if (line.kind === 'paid_direct') return <StatusBadge tone="neutral">Paid direct</StatusBadge>;
  if (line.paid === 0 || line.paid < line.cost) return <StatusBadge tone="neutral">Nothing owed</StatusBadge>;
  return <StatusBadge tone="success">Paid</StatusBadge>;
}

export function ClaimStatus({ line }: { line: Line }): ReactNode {
  if (line.claimOverdue) return <StatusBadge tone="danger">Overdue</StatusBadge>;
  return <StatusBadge tone="info">Expected</StatusBadge>;
}

export function PaymentStatus({ payment }: { payment: PaymentRow }): ReactNode {
  if (payment.voided) return <StatusBadge tone="neutral">Void</StatusBadge>;
  if (payment.awaitsCertificate) return <StatusBadge tone="warning">Needs 2307</StatusBadge>;
  return <StatusBadge tone="success">{payment.kind === 'payment' ? 'Paid' : 'Received'}</StatusBadge>;
}
