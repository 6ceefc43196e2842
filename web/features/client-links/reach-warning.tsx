import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { Notice } from '#web/ui/notice.tsx';

/** Goes wherever a client's link is sent or copied. */
export function ReachWarning(): ReactNode {
  if (trpc.clientLinks.settings.useQuery().data?.reachable !== false) return null;
  return (
    <Notice tone="warning">
      Clients cannot open links yet: Lakbay has no public address, so they work only on this computer or
      network. An administrator can set PUBLIC_URL on the server.
    </Notice>
  );
}
