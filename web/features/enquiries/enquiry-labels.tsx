import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { type Stage, STAGE_LABELS } from '#shared/features/enquiries.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import type { Filter } from '#web/ui/list/use-list-state.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type Enquiry = RouterOutputs['enquiries']['list']['items'][number];

export const PIPELINE_PATH = '/crm?tab=pipeline';
export const FIRST_USE = 'Note down who is asking about which trip. A quote adds its own enquiry here.';

export const STAGE_TONES: Record<Stage, Tone> = {
  new_lead: 'neutral',
  contacted: 'info',
  qualified: 'info',
  quote_sent: 'warning',
  negotiating: 'warning',
  contract_sent: 'warning',
  booked: 'success',
  travelled: 'brand',
  lost: 'danger',
};

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  return <StatusBadge tone={STAGE_TONES[stage]}>{STAGE_LABELS[stage]}</StatusBadge>;
}

/** `Apr 10 – Apr 14, 2027`. */
export function datesOf({ startDate, endDate }: Enquiry): string {
  if (!startDate) return endDate ? `Back by ${formatDay(endDate)}` : '';
  if (!endDate || endDate === startDate) return formatDay(startDate);
  return `${formatDay(startDate).replace(`, ${endDate.slice(0, 4)}`, '')} – ${formatDay(endDate)}`;
}

export function useOwnerFilter(): Filter {
  const { data = [] } = trpc.users.directory.useQuery({ needs: ['crm:edit'] });
  return { label: 'Owner', options: Object.fromEntries(data.map(({ id, name }) => [id, name])) };
}
