import type { ReactNode } from 'react';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type ImportRecord = RouterOutputs['imports']['get'];

const STATUSES: Record<ImportRecord['status'], [Tone, string]> = {
  preview: ['neutral', 'Not started'],
  running: ['info', 'Importing'],
  stopped: ['danger', 'Stopped'],
  done: ['success', 'Done'],
  undoing: ['info', 'Undoing'],
  undone: ['neutral', 'Undone'],
};

export function ImportStatus({ status }: Pick<ImportRecord, 'status'>): ReactNode {
  const [tone, label] = STATUSES[status];
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}

export function isUnderWay(status: ImportRecord['status'] | undefined): boolean {
  return status === 'running' || status === 'undoing';
}
