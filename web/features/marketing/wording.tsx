import type { ReactNode } from 'react';
import { FINANCE_LISTS } from '#shared/features/client-lists.ts';
import { ALL_CLIENTS, type CampaignStatus, type Outcome } from '#shared/features/marketing.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { SMART_LIST_WORDING } from '../client-lists/smart-lists.ts';

export type Campaign = RouterOutputs['campaigns']['get'];

export const STATUS_LABELS: Record<CampaignStatus, string> = {
  draft: 'Draft',
  scheduled: 'Scheduled',
  sending: 'Sending',
  paused: 'Paused',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

export const OUTCOME_LABELS: Record<Outcome, string> = {
  waiting: 'Waiting',
  sent: 'Sent',
  failed: 'Failed',
  outcome_unknown: 'Outcome unknown',
  cancelled: 'Cancelled',
  no_address: 'No email address',
  no_opt_in: 'Not opted in',
  suppressed: 'Unsubscribed before',
  shared_address: 'Shares an address',
  removed: 'Client removed',
};

const TONES: Partial<Record<CampaignStatus | Outcome, Tone>> = {
  scheduled: 'info',
  sending: 'brand',
  paused: 'warning',
  finished: 'success',
  waiting: 'info',
  sent: 'success',
  failed: 'danger',
  outcome_unknown: 'warning',
};

const LABELS = { ...STATUS_LABELS, ...OUTCOME_LABELS };

export function StateBadge({ state }: { state: CampaignStatus | Outcome }): ReactNode {
  return <StatusBadge tone={TONES[state] ?? 'neutral'}>{LABELS[state]}</StatusBadge>;
}

export const showCount = (count: number): string => count.toLocaleString('en-PH');

/** Stands for a list that a colleague saved, whose name is theirs alone, or one that was deleted. */
export const ANOTHER_LIST = 'A saved list';

/** The lists that this person may see, by their keys. */
export function useListNames(): Record<string, string> {
  const can = useCan();
  const { data: saved = [] } = trpc.clientLists.saved.useQuery(undefined, { enabled: can('crm:view') });
  const smart = Object.entries(SMART_LIST_WORDING).filter(
    ([list]) => can('finance:view') || !FINANCE_LISTS.some((name) => name === list),
  );
  return {
    [ALL_CLIENTS]: 'All clients',
    ...Object.fromEntries(saved.map(({ id, name }) => [id, `My list: ${name}`])),
    ...Object.fromEntries(smart.map(([list, { label }]) => [list, label])),
  };
}
