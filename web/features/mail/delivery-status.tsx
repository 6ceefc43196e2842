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

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 30_000;

/** A log is fetched again quickly while something in it is under way. */
export function logPollMs(pages: { items: { status: string; problem: string | null }[] }[] = []): number {
  const isBusy = pages.some(({ items }) =>
    items.some(({ status, problem }) => status === 'sending' || (status === 'pending' && !problem)),
  );
  return isBusy ? BUSY_POLL_MS : IDLE_POLL_MS;
}
