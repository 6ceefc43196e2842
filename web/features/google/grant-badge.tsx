import type { ReactNode } from 'react';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge } from '#web/ui/status-badge.tsx';

type Grant = RouterOutputs['google']['own']['calendar'];

export function GrantBadge({ grant }: { grant: Grant }): ReactNode {
  if (!grant) return <StatusBadge tone="neutral">Not connected</StatusBadge>;
  if (grant.status === 'reconnect') return <StatusBadge tone="warning">Access ended</StatusBadge>;
  if (grant.problem) return <StatusBadge tone="danger">Blocked</StatusBadge>;
  return <StatusBadge tone="success">Connected</StatusBadge>;
}
