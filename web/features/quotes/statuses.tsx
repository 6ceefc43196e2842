import type { ReactNode } from 'react';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type Statuses<Status extends string> = Record<Status, { label: string; tone: Tone }>;

/** The options of a list's status filter. */
export function statusLabels<Status extends string>(statuses: Statuses<Status>): Record<Status, string> {
  const entries = Object.entries<{ label: string }>(statuses).map(([status, { label }]) => [status, label]);
  return Object.fromEntries(entries) as Record<Status, string>;
}

export function Status({ label, tone }: { label: string; tone: Tone }): ReactNode {
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}
