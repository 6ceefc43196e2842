import type { ReactNode } from 'react';
import type { IntegrationStatus } from '#shared/features/admin.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

const STATUSES = {
  not_configured: { label: 'Not set up', tone: 'neutral' },
  needs_set_up: { label: 'Not set up', tone: 'neutral' },
  set_up: { label: 'Set up', tone: 'info' },
  working: { label: 'Working', tone: 'success' },
  active: { label: 'Active', tone: 'success' },
  needs_attention: { label: 'Needs attention', tone: 'danger' },
} satisfies Record<string, { label: string; tone: Tone }>;

export function Status({ status }: { status: IntegrationStatus | 'active' | 'needs_set_up' }): ReactNode {
  const { label, tone } = STATUSES[status];
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}

export const NO_DATA = 'No data yet';

export function measured(value: number | null, unit: '%' | ' ms'): string {
  return value === null ? NO_DATA : `${value.toLocaleString('en-PH')}${unit}`;
}
