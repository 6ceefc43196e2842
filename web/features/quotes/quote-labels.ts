import type { RouterOutputs } from '#web/app/trpc.ts';
import type { Statuses } from './statuses.tsx';

export type Quote = RouterOutputs['quotes']['get'];

export const QUOTE_STATUS: Statuses<Quote['status']> = {
  draft: { label: 'Draft', tone: 'neutral' },
  pending: { label: 'Sent', tone: 'info' },
  accepted: { label: 'Accepted', tone: 'success' },
  declined: { label: 'Declined', tone: 'danger' },
  expired: { label: 'Expired', tone: 'warning' },
};

export function newQuotePath(clientId?: string): string {
  return clientId ? `/quotes/new?clientId=${clientId}` : '/quotes/new';
}
