import type { ReactNode } from 'react';
import { DOCUMENT_STATUSES, type DocumentStatus } from '#shared/features/documents.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type FiledDocument = RouterOutputs['documents']['get'];

/** Where a list or an upload stands. The library has neither. */
export interface Place {
  clientId?: string;
  bookingId?: string;
  tripId?: string;
}

const TONES: Record<DocumentStatus, Tone> = {
  received: 'info',
  verified: 'success',
  rejected: 'danger',
  archived: 'neutral',
};

export function DocumentBadge({ status }: { status: DocumentStatus }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{DOCUMENT_STATUSES[status]}</StatusBadge>;
}
