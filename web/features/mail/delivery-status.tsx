import type { ReactNode } from 'react';
import type { EmailStatus } from '#shared/features/mail.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type Delivery = RouterOutputs['mail']['deliveries']['items'][number];

export const OUTGOING_LABELS = {
  pending: 'Waiting',
  sending: 'Sending',
  sent: 'Sent',
  failed: 'Failed',
  outcome_unknown: 'Outcome unknown',
  expired: 'Expired',
};

const LABELS: Record<EmailStatus, string> = { ...OUTGOING_LABELS, draft: 'Draft', received: 'Received' };

const TONES: Partial<Record<EmailStatus, Tone>> = {
  pending: 'info',
  sending: 'info',
  sent: 'success',
  failed: 'danger',
  outcome_unknown: 'warning',
};

export function DeliveryStatus({
  delivery: { status, rejected, problem },
}: {
  delivery: Delivery;
}): ReactNode {
  if (rejected.length > 0) return <StatusBadge tone="warning">Partly sent</StatusBadge>;
  if (status === 'pending' && problem) return <StatusBadge tone="warning">Will try again</StatusBadge>;
  return <StatusBadge tone={TONES[status] ?? 'neutral'}>{LABELS[status]}</StatusBadge>;
}
