import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Statuses } from '#web/features/quotes/statuses.tsx';

export type Payment = RouterOutputs['payments']['get'];

export const PAYMENT_STATUS: Statuses<Payment['status']> = {
  awaiting_verification: { label: 'To verify', tone: 'warning' },
  verified: { label: 'Verified', tone: 'success' },
  rejected: { label: 'Rejected', tone: 'danger' },
  void: { label: 'Void', tone: 'neutral' },
};
